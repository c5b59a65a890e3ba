apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-1x4096-fused-add-rms-norm-forward-bf16-tileops
  title: vLLM 0.27.1 at tokens=1 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ad15af16bed8e9ff9964006227ebae2c0b58e03f99d2c5b7dee687f75f617319
  workloadDigest: sha256:dcf5794fc672014084809a1ca39397a1773c2b4e590358f2eebc45236b0e0f7b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2976
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-8b-decode-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.002976
      device_busy_p10_ms: 0.002848
      device_busy_p90_ms: 0.003104
      latency_ms: 0.002976
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
