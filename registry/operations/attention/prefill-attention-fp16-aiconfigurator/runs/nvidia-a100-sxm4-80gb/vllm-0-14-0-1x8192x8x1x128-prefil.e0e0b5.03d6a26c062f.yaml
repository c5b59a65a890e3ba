apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-14-0-1x8192x8x1x128-prefill-attention-fp16-aiconfigurator
  title: vLLM 0.14.0 (FlashAttention) at batch=1 seq_len=8192 heads=8 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/vllm/0.14.0/context_attention_perf.parquet
spec:
  implementationDigest: sha256:2f68b97ef46253f88f0cda926324b8e1656901714c61e56af88fc18bbd2eb637
  workloadDigest: sha256:6d4e4ca2c56fcb7ea1c44b8722aa1eca985301cf2d598eed24f66021e8c9b1c1
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-02-19T20:55:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 906453
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.15
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/vllm/0.14.0/prefill/bfloat16/bfloat16/vllm_flash_attn/batch=1 seq_len=8192 heads=8 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.9064533710479736
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e
