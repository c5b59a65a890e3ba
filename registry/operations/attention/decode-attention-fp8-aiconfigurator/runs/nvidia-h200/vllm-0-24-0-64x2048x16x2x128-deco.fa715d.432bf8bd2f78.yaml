apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x2048x16x2x128-decode-attention-fp8-aiconfigurator
  title: vLLM 0.24.0 (FlashAttention 3) at batch=64 seq_len=2048 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h200_sxm/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c07bfc910c25e6aa6a38209728c4f7ff4292cbef5e6afabe6f16d5cd87801c69
  workloadDigest: sha256:4b619b5f88ee40850e577a1bda32ac71c0051baeac55dc22ba826679554e4d68
  protocolDigest: sha256:7311971652c8c6a79896b721168bfe0cb76f1cca5c84883993a006e605acf32d
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 39579
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/vllm/0.24.0/decode/bfloat16/fp8/vllm_flash_attn_fa3/batch=64 seq_len=2048 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.03957866628964742
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
