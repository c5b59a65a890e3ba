apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-14-0-64x2048x8x2x128-decode-attention-fp16-aiconfigurator
  title: vLLM 0.14.0 (FlashAttention) at batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/vllm/0.14.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:180a79bc8556b2e3f5f7f0207ade87ff64361b7c0d9b572ac9530690cdc9925d
  workloadDigest: sha256:cd088a785f6297027057f96c6b5fb55a2f05e718c6894881454ead245cab8814
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-02-19T20:55:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 116016
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.15
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/vllm/0.14.0/decode/bfloat16/bfloat16/vllm_flash_attn/batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.11601600050926208
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e
