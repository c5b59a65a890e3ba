# By distribution. A contender's record pins the version, so a new version makes new records.
torch:
  name: PyTorch
  github: pytorch/pytorch
liger-kernel:
  name: Liger Kernel
  github: linkedin/Liger-Kernel
  version: 0.8.7
  needs: [torch>=2.1.2, triton>=2.3.1]
  switches: [LIGER_]
  license: BSD-2-Clause
  architectures: [ampere, ada, hopper, blackwell]
flashinfer-python:
  name: FlashInfer
  github: flashinfer-ai/flashinfer
  version: 0.7.8
  # It states no version of torch. Without the DSL, its norms fall back to other kernels.
  needs: [torch, nvidia-cutlass-dsl>=4.8.0]
  switches: [FLASHINFER_USE_, FLASHINFER_TOPK_ALGO, FLASHINFER_DISABLE_CAKE]
  license: Apache-2.0
  architectures: [ampere, ada, hopper, blackwell]
flash-attn:
  name: FlashAttention
  github: Dao-AILab/flash-attention
  version: 2.8.3.post2
  pip_options: [--no-build-isolation]
  # It builds as C++17, and the headers of torch 2.14 need C++20.
  needs: ["torch>=2.2,<2.14"]
  license: BSD-3-Clause
  architectures: [ampere, ada, hopper, blackwell]
