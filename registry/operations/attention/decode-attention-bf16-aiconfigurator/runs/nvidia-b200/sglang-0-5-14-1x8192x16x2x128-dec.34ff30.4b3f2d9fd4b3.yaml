apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x16x2x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c467c51e669bb99878e813a335a089b95d9cfc30d3d2bc0213430d7cf5234c11
  workloadDigest: sha256:3d49da50ae0ccb8a5dec063587e3d5ea5e1371255c113114335d4c28b3cda858
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 12434
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/decode/bfloat16/bfloat16/flashinfer/batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.012433599680662155
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
