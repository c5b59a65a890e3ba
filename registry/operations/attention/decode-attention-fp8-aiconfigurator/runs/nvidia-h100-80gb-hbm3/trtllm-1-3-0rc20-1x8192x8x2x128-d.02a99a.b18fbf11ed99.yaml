apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x8192x8x2x128-decode-attention-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h100_sxm/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  workloadDigest: sha256:f2a8f5edbb4bebabd3677a4d7e15339ed4caf658dd26773af937e0c230b87e59
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 12581
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/trtllm/1.3.0rc20/decode/bfloat16/fp8/torch_flow/batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.01258133351802826
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
