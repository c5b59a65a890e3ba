apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x8192x16x2x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at batch=64 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c467c51e669bb99878e813a335a089b95d9cfc30d3d2bc0213430d7cf5234c11
  workloadDigest: sha256:ab998364221c416edf853764dd2d0e1bcdc527be23f5928dfbb81c2746fb0469
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 728320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/decode/bfloat16/bfloat16/flashinfer/batch=64 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.7283199787139892
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
