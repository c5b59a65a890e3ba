apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x8192x4x1x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashAttention 3) at batch=64 seq_len=8192 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h100_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:93bd02945f78eb2e452d54fdfe385011f5fc349a0a5943ef2130bec3ba0d76c7
  workloadDigest: sha256:17df562851a22cc19277c446f7afb659e28f35a2b1323fb28c1d0ff36eeb5a3f
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 101309
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/sglang/0.5.14/decode/bfloat16/bfloat16/fa3/batch=64 seq_len=8192 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.10130879878997803
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
