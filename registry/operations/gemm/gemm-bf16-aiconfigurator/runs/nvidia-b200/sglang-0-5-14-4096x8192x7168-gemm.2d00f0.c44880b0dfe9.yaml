apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-4096x8192x7168-gemm-bf16-aiconfigurator
  title: SGLang 0.5.14 (cuBLAS) at m=4096 n=8192 k=7168
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  workloadDigest: sha256:46049da6e968d9aa62c70aadb71816cf97af5854c6dc5a7d3388fb06317758c0
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 311633
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/bfloat16/sglang_torch_linear/m=4096 n=8192 k=7168
    metrics:
      latency_ms: 0.3116328981187609
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
