apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-10-1x5120x2048-gemm-bf16-aiconfigurator
  title: SGLang 0.5.10 (cuBLAS) at m=1 n=5120 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/sglang/0.5.10/gemm_perf.parquet
spec:
  implementationDigest: sha256:dc32ef626eaa1aae39e2680ac951edb6b448560cfcf2fe2ca17a19394698b4e4
  workloadDigest: sha256:3bfe3a3a6357e9ea281621890c68fe52c73f0aab6fbb8447a041e58bd4615911
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-05-05T18:03:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 18006
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/sglang/0.5.10/gemm/bfloat16/sglang/m=1 n=5120 k=2048
    metrics:
      latency_ms: 0.01800622211562263
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: cb4d907c7c5525ed1523eb527b7433350348b4b8
