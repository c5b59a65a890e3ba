apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x8192x32x8x128-decode-attention-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=64 seq_len=8192 heads=32 kv_heads=8 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/b200_sxm/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  workloadDigest: sha256:817e4de1eecbe2f5213b88dbb1c46203f009eeddd556b156e8f5343740a4a097
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 161680
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/trtllm/1.3.0rc20/decode/bfloat16/fp8/torch_flow/batch=64 seq_len=8192 heads=32 kv_heads=8 head_dim=128
    metrics:
      latency_ms: 0.16168000300725302
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
