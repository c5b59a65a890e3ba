"""Tries the harness on this machine, with kernels whose right outcome is known.

The entry point is `running.qualify`. `outcome`, the plain data that comes out, needs only the
base install.
"""
