"""A folder of generated kernels, judged on every device and scored."""
