apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-10-64x2048x4x1x128-decode-attention-bf16-aiconfigurator
  title: SGLang 0.5.10 (FlashAttention 3) at batch=64 seq_len=2048 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/sglang/0.5.10/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:dff4337424e3b5abaa041fecff7359c5e6b8bd7501fd86f21239c8e049b47e79
  workloadDigest: sha256:266ef0288b99f2306f8591c824a1861f9db2f1594f0c56977b725e7a328fe893
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2026-05-05T18:03:10Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 113960
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.15
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/sglang/0.5.10/decode/bfloat16/bfloat16/flash_attention/batch=64 seq_len=2048 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.11396000385284424
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: cb4d907c7c5525ed1523eb527b7433350348b4b8
