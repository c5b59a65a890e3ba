apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-14-0-64x2560x5120-gemm-fp16-aiconfigurator
  title: vLLM 0.14.0 (cuBLAS) at m=64 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/vllm/0.14.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:79ba72415fa0cb14161ba10752402177db61bef2d5dab1b595e37dc184ee2c62
  workloadDigest: sha256:688a40850ea3237aaf802d8b19cad2180f45661e9ca4ac37336d0f0b199b0ccd
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-02-19T20:55:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 25539
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/vllm/0.14.0/gemm/bfloat16/vllm_default/m=64 n=2560 k=5120
    metrics:
      latency_ms: 0.0255386663807763
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e
