apiVersion: kledger/v1
kind: Hardware
metadata:
  name: nvidia-h100-pcie
  title: NVIDIA H100 PCIe
spec:
  vendor: nvidia
  product: NVIDIA H100 PCIe
  architecture: sm_90
  names: []
  formFactor: PCIe
  memory:
    bytes: 85899345920
    gigabytesPerSecond: 2039
    technology: HBM2e
  cacheBytes:
    l2: 52428800
  peakTeraflops:
    fp64: 51.22
    fp32: 51.22
    tf32: 378.2
    fp16: 756.5
    bf16: 756.5
    fp8: 1513
    int8: 1513
  multiprocessors: 114
  clockMegahertz:
    boost: 1755
  powerWatts: 350
  processNanometers: 4
  sources:
  - note: Memory, L2, SMs, power, process, and the tensor peaks with sparsity, halved here. It rounds the bandwidth to 2,000 GB/s; 2,039 is derived from the same 5,120-bit HBM2e as on the A100 SXM4 80GB, and keeps the floor on the safe side.
    url: https://archive-lib.hpctech.co.jp/gpuproduct/nvidia-h100.html
  - note: Boost clock and the dense peaks.
    url: https://hmc-tech.com/gpu/nvidia-h100-vs-nvidia-a100-sxm-40gb
