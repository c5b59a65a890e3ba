apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x2048x8x2x128-decode-attention-bf16-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/b200_sxm/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c4b1282e13a71a8c087b9a9124c6821b26fee40f901d62381b57ba7835d66024
  workloadDigest: sha256:864c2dffda724780a934e7d29059b390ebead02cefa1d1c86f012c0d3a43e5eb
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 31029
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/trtllm/1.3.0rc20/decode/bfloat16/bfloat16/torch_flow/batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.03102933367093404
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
