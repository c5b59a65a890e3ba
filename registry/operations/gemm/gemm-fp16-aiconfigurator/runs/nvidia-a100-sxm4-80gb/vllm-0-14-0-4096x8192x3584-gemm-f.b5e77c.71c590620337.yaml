apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-14-0-4096x8192x3584-gemm-fp16-aiconfigurator
  title: vLLM 0.14.0 (cuBLAS) at m=4096 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/vllm/0.14.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:79ba72415fa0cb14161ba10752402177db61bef2d5dab1b595e37dc184ee2c62
  workloadDigest: sha256:f2953b1b723d725ecd81ba7af281ef98f172c5aa45d3d1fbb38d828e8fb937c6
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-02-19T20:55:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 984175
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.15
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/vllm/0.14.0/gemm/bfloat16/vllm_default/m=4096 n=8192 k=3584
    metrics:
      latency_ms: 0.9841751522488065
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e
