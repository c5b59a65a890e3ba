apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x8192x8x2x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer, TensorRT-LLM kernels) at batch=64 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:9592c67af65ebd17db4752aa7937cc6772f11d55163f05698c77d27dacb17ec8
  workloadDigest: sha256:b9e459fe7b317f57421450564309ca8af4258026d195d502129e6a993a802a57
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 81846
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/decode/bfloat16/bfloat16/trtllm_mha/batch=64 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.08184639811515808
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
