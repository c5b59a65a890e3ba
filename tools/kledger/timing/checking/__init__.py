"""Checks a kernel's outputs. It runs in the reference process, on that process's device."""
