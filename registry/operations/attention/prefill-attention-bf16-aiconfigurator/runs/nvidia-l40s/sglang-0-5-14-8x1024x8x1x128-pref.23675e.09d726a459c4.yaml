apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-8x1024x8x1x128-prefill-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at batch=8 seq_len=1024 heads=8 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/context_attention_perf.parquet
spec:
  implementationDigest: sha256:3f36115c81e20acadc44db687be9b44dbe5094f2b043130911b7f7ac33739f11
  workloadDigest: sha256:256b5476a660affb797dad63ddc222df762967a3f7842d58349935f7f314666e
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 127019
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/prefill/bfloat16/bfloat16/flashinfer/batch=8 seq_len=1024 heads=8 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.127019202709198
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
