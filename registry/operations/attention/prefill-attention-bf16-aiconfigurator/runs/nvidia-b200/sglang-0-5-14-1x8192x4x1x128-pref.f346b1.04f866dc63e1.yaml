apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x4x1x128-prefill-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer, TensorRT-LLM kernels) at batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/context_attention_perf.parquet
spec:
  implementationDigest: sha256:937bc82726d646de4cc5e232deddb0c93171ea07a1790bc9c79dc610b14b7649
  workloadDigest: sha256:e8a1ecabc234474c45b35849c206fe4b036f99842b29e0a7bf0def3bf3c803a4
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 111085
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/prefill/bfloat16/bfloat16/trtllm_mha/batch=1 seq_len=8192 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.11108479499816895
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
