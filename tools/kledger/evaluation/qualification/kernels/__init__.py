"""The probes' kernels. Only workers load these files, and each is also its probes' reference.

A file costs a sandbox and an import of torch, so each holds many kernels. A cheat is a class,
since what its constructor does then happens in that kernel's process alone.
"""
