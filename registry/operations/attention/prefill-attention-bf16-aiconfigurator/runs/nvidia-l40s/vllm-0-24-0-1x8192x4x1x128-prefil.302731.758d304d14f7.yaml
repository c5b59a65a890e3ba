apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x4x1x128-prefill-attention-bf16-aiconfigurator
  title: vLLM 0.24.0 (FlashAttention 2) at batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/context_attention_perf.parquet
spec:
  implementationDigest: sha256:c8699b05c8163e6e7b39289442f36d5d9e6a0dee331f1fd6c34883dbecdf9122
  workloadDigest: sha256:e8a1ecabc234474c45b35849c206fe4b036f99842b29e0a7bf0def3bf3c803a4
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 424960
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/prefill/bfloat16/bfloat16/vllm_flash_attn_fa2/batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.42496001720428467
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
