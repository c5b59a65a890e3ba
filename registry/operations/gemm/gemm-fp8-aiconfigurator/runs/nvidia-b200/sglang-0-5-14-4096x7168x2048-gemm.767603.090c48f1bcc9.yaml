apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-4096x7168x2048-gemm-fp8-aiconfigurator
  title: SGLang 0.5.14 (CUTLASS) at m=4096 n=7168 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d131e6ec638ea5453d937a624f8e3882602ed4648df1e53ddd0c735c902de529
  workloadDigest: sha256:f6ad3ebbc12aea189da2ee2aa222e7d42431c44ad540c02204db21a0e5a1935b
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 85958
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/fp8/sglang_sgl_kernel_fp8_scaled_mm/m=4096 n=7168 k=2048
    metrics:
      latency_ms: 0.08595822254816692
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
