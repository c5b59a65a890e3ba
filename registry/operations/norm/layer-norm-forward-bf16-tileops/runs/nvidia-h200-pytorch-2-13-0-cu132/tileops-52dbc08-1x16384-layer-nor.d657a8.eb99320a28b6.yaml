apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x16384-layer-norm-forward-bf16-tileops
  title: TileOPs 52dbc08 at tokens=1 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e0d20fef988bc7c4bedb8533f282bcb055135160074bfea9ab8c3572407d5e6d
  workloadDigest: sha256:49d0cc7dadd49514d909c8933480bed4da04e00669df46990882833d27bd5a68
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-405b-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.00432
      device_busy_p10_ms: 0.00416
      device_busy_p90_ms: 0.004543
      latency_ms: 0.00432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
