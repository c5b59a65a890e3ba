apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x8x1x128-decode-attention-fp8-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at batch=1 seq_len=8192 heads=8 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:250bfbd66ad224ded0bfd7863a0b88f6b9ff41b0e7cf35601c3be2fdf04d8f45
  workloadDigest: sha256:82ac26b62b3ec720e06082ca8594645452bf625f46b25b94fa2f6aa9411a7fdc
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 12288
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/decode/bfloat16/fp8/flashinfer/batch=1 seq_len=8192 heads=8 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.01228799968957901
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
