apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-0-0-8x1024x4x1x128-prefill-attention-bf16-aiconfigurator
  title: TensorRT-LLM 1.0.0 (built-in kernel) at batch=8 seq_len=1024 heads=4 kv_heads=1 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/trtllm/1.0.0/context_attention_perf.parquet
spec:
  implementationDigest: sha256:f75bd7011e2a1a4b7f6192239736be4f7ecdabe129de5bab2113a82e63932d02
  workloadDigest: sha256:aa769e627e3edf4d4c9352a111347a114221af2f2ba6ce85c0db3f62dc37e706
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2025-10-13T23:31:30Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 120320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.15
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/trtllm/1.0.0/prefill/bfloat16/bfloat16/torch_flow/batch=8 seq_len=1024 heads=4 kv_heads=1 head_dim=128
    metrics:
      latency_ms: 0.12032000223795573
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e46d9089ffe4f5dd62c46914489c55b6dfdbc903
