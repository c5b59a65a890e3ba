apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x2048x8x2x128-decode-attention-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h100_sxm/attention/trtllm/1.3.0rc20/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:2bd36c6a289fc5c79fe6d93d262132f360a188798327dd6adbf3d9c1bb84d20c
  workloadDigest: sha256:8963af55392438ab1410f3b7ce2db3129e024cd6c814ff4450b12cd188f85bc3
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 35392
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/trtllm/1.3.0rc20/decode/bfloat16/fp8/torch_flow/batch=64 seq_len=2048 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.035391998787721
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
