apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x2048x4x1x128-decode-attention-fp8-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer, TensorRT-LLM kernels) at batch=64 seq_len=2048 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:3bde5885c2a408eb1f68a39fe70daf573b4eb495f341e62a0c799ec1a32af11c
  workloadDigest: sha256:c91b6afab52bde4995961945eef9f846d6cfa8a3c96cacf3392bf6ac7d4aa360
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 18618
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/decode/bfloat16/fp8/trtllm_mha/batch=64 seq_len=2048 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.018617600202560425
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
