apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x4x1x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer, TensorRT-LLM kernels) at batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:9592c67af65ebd17db4752aa7937cc6772f11d55163f05698c77d27dacb17ec8
  workloadDigest: sha256:4b4d603f6a4523314c44dedcffeb3928803f440002dd81a3dacda7680c684cb0
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 12464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/decode/bfloat16/bfloat16/trtllm_mha/batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.012464000284671784
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
