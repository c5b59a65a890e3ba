apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x16x2x128-decode-attention-bf16-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer, TensorRT-LLM kernels) at batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/b200_sxm/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bb60855e055d4c7600694a707f7ea17a5e44d64130d0163dd8200e36facd3bc
  workloadDigest: sha256:3d49da50ae0ccb8a5dec063587e3d5ea5e1371255c113114335d4c28b3cda858
  protocolDigest: sha256:48a15455cb2dbf152d23e73981e77d01c0f8405e1304bea7e4fc3d8206b518bb
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 10875
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/vllm/0.24.0/decode/bfloat16/bfloat16/vllm_flashinfer_trtllmdecode/batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.010874666273593903
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
