"""NVIDIA's GPUs: the gated timer, NVML, and what a sandbox needs."""
