apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-8x1024x8x2x128-prefill-attention-bf16-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=8 seq_len=1024 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/b200_sxm/attention/trtllm/1.3.0rc20/context_attention_perf.parquet
spec:
  implementationDigest: sha256:86cbce6c3b3f451d832dcdeb3d889df8f0361d17adada0b3d1fc078f489ccfdf
  workloadDigest: sha256:8df4dbb079683630c9240a37b742762e626ae8e58f0cfe72772fbb32acb886eb
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 59653
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/trtllm/1.3.0rc20/prefill/bfloat16/bfloat16/torch_flow/batch=8 seq_len=1024 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.05965333183606466
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
