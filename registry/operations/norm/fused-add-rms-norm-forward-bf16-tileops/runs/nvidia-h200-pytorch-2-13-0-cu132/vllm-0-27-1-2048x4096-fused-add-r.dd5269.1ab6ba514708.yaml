apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-2048x4096-fused-add-rms-norm-forward-bf16-tileops
  title: vLLM 0.27.1 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ad15af16bed8e9ff9964006227ebae2c0b58e03f99d2c5b7dee687f75f617319
  workloadDigest: sha256:855cb8645d352fc0eb4ec711545956ebb31c0bf040b52cf09d2fa95fe3e909b0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 19104
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-8b-prefill-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.019104
      device_busy_p10_ms: 0.018944
      device_busy_p90_ms: 0.019904
      latency_ms: 0.019104
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
