"""Axes, dtypes, architectures and the catalogue of devices."""
