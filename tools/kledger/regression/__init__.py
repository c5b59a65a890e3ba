"""The gate: bench --against, which compares two revisions of a library's kernels."""
