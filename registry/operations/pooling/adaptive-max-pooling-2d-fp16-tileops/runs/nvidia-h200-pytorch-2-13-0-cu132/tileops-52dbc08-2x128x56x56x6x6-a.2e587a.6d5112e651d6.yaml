apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2x128x56x56x6x6-adaptive-max-pooling-2d-fp16-tileops
  title: TileOPs 52dbc08 at batch=2 channels=128 height=56 width=56 out_height=6 out_width=6
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1d717ac9bd485432b1deb17552c7cdac8afd3fce56dbb094de30923bc1241466
  workloadDigest: sha256:7de934d06add35b96e5790eddadad471d6499f10b6ba1fd2f68539c131f76954
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:48.166966Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6016
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_adaptive_max_pool2d_bench[spp-6x6-float16]/tileops
    metrics:
      device_busy_ms: 0.006016
      device_busy_p10_ms: 0.00592
      device_busy_p90_ms: 0.006112
      latency_ms: 0.006016
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
