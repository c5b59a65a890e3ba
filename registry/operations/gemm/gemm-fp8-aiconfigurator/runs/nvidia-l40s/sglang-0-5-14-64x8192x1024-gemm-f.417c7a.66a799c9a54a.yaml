apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x8192x1024-gemm-fp8-aiconfigurator
  title: SGLang 0.5.14 (CUTLASS) at m=64 n=8192 k=1024
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d131e6ec638ea5453d937a624f8e3882602ed4648df1e53ddd0c735c902de529
  workloadDigest: sha256:0eb371b476d82f1b4e8ccfbf78b4d938fea3b919b890bd44a14062f119380a2b
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 10098
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/gemm/fp8/sglang_sgl_kernel_fp8_scaled_mm/m=64 n=8192 k=1024
    metrics:
      latency_ms: 0.010097777677906884
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
