apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x3584-gemm-fp8-aiconfigurator
  title: SGLang 0.5.14 (CUTLASS) at m=1 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d131e6ec638ea5453d937a624f8e3882602ed4648df1e53ddd0c735c902de529
  workloadDigest: sha256:b26e7306f85674fccbce386a7e020c73fcf87519a9b4c9d4d8e5abf43b2d0f6f
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 11415
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/fp8/sglang_sgl_kernel_fp8_scaled_mm/m=1 n=8192 k=3584
    metrics:
      latency_ms: 0.011415111521879831
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
