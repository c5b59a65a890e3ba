apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-10-1x8192x16x2x128-prefill-attention-bf16-aiconfigurator
  title: SGLang 0.5.10 (FlashAttention 3) at batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/sglang/0.5.10/context_attention_perf.parquet
spec:
  implementationDigest: sha256:2f41f9b34276388d3d86f5783cfd2e8b0b54a3748d666774c61583c8525ebcfd
  workloadDigest: sha256:a3c6db7d620127131baee70032f023351329937304f1c510b7f3db858839b117
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-05-05T18:03:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 1516130
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/sglang/0.5.10/prefill/bfloat16/bfloat16/flash_attention/batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 1.5161295890808106
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: cb4d907c7c5525ed1523eb527b7433350348b4b8
