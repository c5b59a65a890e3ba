apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x8192x16x2x128-prefill-attention-bf16-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h200_sxm/attention/trtllm/1.3.0rc20/context_attention_perf.parquet
spec:
  implementationDigest: sha256:86cbce6c3b3f451d832dcdeb3d889df8f0361d17adada0b3d1fc078f489ccfdf
  workloadDigest: sha256:a3c6db7d620127131baee70032f023351329937304f1c510b7f3db858839b117
  protocolDigest: sha256:ca0e2b89d10f29d3ed52647019fb436694fecc25747a264812c0a15f0c6b6ccd
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 593515
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/trtllm/1.3.0rc20/prefill/bfloat16/bfloat16/torch_flow/batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.5935146808624268
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
