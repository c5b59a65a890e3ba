"""A runner's work: plan what to re-time, time it in the sandbox, and sign the results.

Only `retiming`, `blame`, `inspection` and `qualified` need the timing extra, or run kernels.
"""
