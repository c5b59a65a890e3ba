apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x8x2x128-decode-attention-bf16-aiconfigurator
  title: vLLM 0.24.0 (FlashAttention 2) at batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:4b177e8a8a060fee93b477d4f42444e636642366a392dbd3ecbc8755106ed0cd
  workloadDigest: sha256:2526e4f92cb77502e8490e8f44cb0728b3804040b7aba7cf2cab4a4c34746ae6
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 20992
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/decode/bfloat16/bfloat16/vllm_flash_attn_fa2/batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.020992000897725422
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
