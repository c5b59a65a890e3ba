apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x8x2x128-decode-attention-fp8-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer) at batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:93091f371abafd5d40c5ebef42b2bcde191bd19234d51bb496829206ad2585cb
  workloadDigest: sha256:f2a8f5edbb4bebabd3677a4d7e15339ed4caf658dd26773af937e0c230b87e59
  protocolDigest: sha256:7311971652c8c6a79896b721168bfe0cb76f1cca5c84883993a006e605acf32d
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 14331
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/decode/bfloat16/fp8/vllm_flashinfer_fidecode/batch=1 seq_len=8192 heads=8 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.0143306665122509
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
