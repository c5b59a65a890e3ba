apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x1x24000x32x7x1x0x1x1-convolution-1d-with-bias-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 channels=1 length=24000 filters=32 kernel=7 stride=1 padding=0 dilation=1 groups=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a40ac4786b5d6ccde941bf068cebd83c21dc30ab450dd9abb93a6d7d6b0bdfe3
  workloadDigest: sha256:748e93093abd080a73afc769af4c288564fc3102485c28669ed177a9eefee576
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3585
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[encodec-init-bias-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.003585
      device_busy_p10_ms: 0.00352
      device_busy_p90_ms: 0.00368
      latency_ms: 0.003585
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
