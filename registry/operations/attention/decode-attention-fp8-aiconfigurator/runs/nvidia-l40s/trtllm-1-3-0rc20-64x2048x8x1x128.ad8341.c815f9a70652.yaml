apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x2048x8x1x128-decode-attention-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=64 seq_len=2048 heads=8 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  workloadDigest: sha256:9a57b48b1685d09a98cef4024c084c2cb5c9ae940000563503d84d4748dbfb1c
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 41472
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.85
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/decode/bfloat16/fp8/torch_flow/batch=64 seq_len=2048 heads=8 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.04147200038035711
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
