apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x8192x32x4x128-decode-attention-bf16-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=64 seq_len=8192 heads=32 kv_heads=4 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h100_sxm/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c4b1282e13a71a8c087b9a9124c6821b26fee40f901d62381b57ba7835d66024
  workloadDigest: sha256:768485a7ce850081c2a0cd6a831d5faf28d6f3d8854772ce1379b5fc277b4a3f
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 364459
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/trtllm/1.3.0rc20/decode/bfloat16/bfloat16/torch_flow/batch=64 seq_len=8192 heads=32 kv_heads=4 head_dim=128
    metrics:
      latency_ms: 0.36445868015289307
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
