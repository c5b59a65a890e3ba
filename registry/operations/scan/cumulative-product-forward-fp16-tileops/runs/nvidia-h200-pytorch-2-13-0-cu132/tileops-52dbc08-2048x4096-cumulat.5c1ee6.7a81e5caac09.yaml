apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-cumulative-product-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5a4c8d24126d5ac9991fdc440620f89effc828137d6bbb2b56de96a5eabe05e4
  workloadDigest: sha256:abb5bd6fb2accdfce753e99609aa087c8bbda85770fed65db14c9e07826e952d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:44:54.688431Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 44352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_cumprod_bench[hidden-state-scan-float16]/tileops
    metrics:
      device_busy_ms: 0.0443525
      device_busy_p10_ms: 0.043968
      device_busy_p90_ms: 0.045312
      latency_ms: 0.0443525
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
