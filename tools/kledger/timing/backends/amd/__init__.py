"""AMD's GPUs, which ROCm builds of PyTorch call cuda too. They have the plain timer only."""
