apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-8x1024x4x1x128-prefill-attention-bf16-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer, TensorRT-LLM kernels) at batch=8 seq_len=1024 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/b200_sxm/vllm/0.24.0/context_attention_perf.parquet
spec:
  implementationDigest: sha256:e35c6ffc86d5d4fd9be0da08af7d8c5c27ec5df88759ca792c24e2037d0faafe
  workloadDigest: sha256:aa769e627e3edf4d4c9352a111347a114221af2f2ba6ce85c0db3f62dc37e706
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 31216
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/vllm/0.24.0/prefill/bfloat16/bfloat16/vllm_flashinfer_trtllmprefill/batch=8 seq_len=1024 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.03121600051720937
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
