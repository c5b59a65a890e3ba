apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x8192x4x1x128-decode-attention-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  workloadDigest: sha256:2b644c8e8ed832b52e6008888576a87f2cf7145b288cadfb8ee51f90e2a73635
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 139093
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/decode/bfloat16/fp8/torch_flow/batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.13909332950909933
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
