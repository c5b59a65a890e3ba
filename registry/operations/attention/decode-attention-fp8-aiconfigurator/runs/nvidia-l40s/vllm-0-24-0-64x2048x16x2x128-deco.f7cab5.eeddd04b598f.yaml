apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x2048x16x2x128-decode-attention-fp8-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer) at batch=64 seq_len=2048 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:93091f371abafd5d40c5ebef42b2bcde191bd19234d51bb496829206ad2585cb
  workloadDigest: sha256:4b619b5f88ee40850e577a1bda32ac71c0051baeac55dc22ba826679554e4d68
  protocolDigest: sha256:7311971652c8c6a79896b721168bfe0cb76f1cca5c84883993a006e605acf32d
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 35488
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.85
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/decode/bfloat16/fp8/vllm_flashinfer_fidecode/batch=64 seq_len=2048 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.035487999518712364
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
