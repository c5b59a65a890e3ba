apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-8x1024x16x2x128-prefill-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashAttention 3) at batch=8 seq_len=1024 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h100_sxm/sglang/0.5.14/context_attention_perf.parquet
spec:
  implementationDigest: sha256:5632ec78703bc17ed445ccd87d81b19e64b28b9dbb80a455528f6633d097f059
  workloadDigest: sha256:52b22dcf3752adcfaa0e18555378e0394974227f269907bd7e628a77a85ec8a1
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 97150
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/sglang/0.5.14/prefill/bfloat16/bfloat16/fa3/batch=8 seq_len=1024 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.09715039730072021
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
