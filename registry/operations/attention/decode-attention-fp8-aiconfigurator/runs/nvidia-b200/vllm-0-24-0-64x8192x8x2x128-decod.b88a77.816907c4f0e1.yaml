apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x8192x8x2x128-decode-attention-fp8-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer, TensorRT-LLM kernels) at batch=64 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/b200_sxm/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:5a885f085c626c2380e5839d132487d70b78a93068c1cd62c7625644601d6c4f
  workloadDigest: sha256:21e5296a951b4ed03d0d5742007a9490446e17b8b7ff528328507f0cfd2e4b27
  protocolDigest: sha256:7311971652c8c6a79896b721168bfe0cb76f1cca5c84883993a006e605acf32d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 48725
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/vllm/0.24.0/decode/bfloat16/fp8/vllm_flashinfer_trtllmdecode/batch=64 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.048725331823031105
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
