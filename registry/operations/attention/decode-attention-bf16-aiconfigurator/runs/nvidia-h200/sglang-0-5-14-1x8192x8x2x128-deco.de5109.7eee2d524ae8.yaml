apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x8x2x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.14 (FlashAttention 3) at batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h200_sxm/sglang/0.5.14/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:93bd02945f78eb2e452d54fdfe385011f5fc349a0a5943ef2130bec3ba0d76c7
  workloadDigest: sha256:2526e4f92cb77502e8490e8f44cb0728b3804040b7aba7cf2cab4a4c34746ae6
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 14070
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/sglang/0.5.14/decode/bfloat16/bfloat16/fa3/batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.014070400595664978
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
