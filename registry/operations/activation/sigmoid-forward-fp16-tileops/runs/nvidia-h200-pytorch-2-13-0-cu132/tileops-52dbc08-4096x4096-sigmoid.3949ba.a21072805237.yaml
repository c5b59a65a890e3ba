apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4096x4096-sigmoid-forward-fp16-tileops
  title: TileOPs 52dbc08 at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2950fcd8ce1e15cab2eb26636d890b0c62137f4369d530102ffc24e05bcd4ebb
  workloadDigest: sha256:53dc5d5f640983a5327331226c77bb63412c1b04970469c4b64b4f8b1c0c61ca
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28767
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-16M-float16]/tileops
    metrics:
      device_busy_ms: 0.028767
      device_busy_p10_ms: 0.028607
      device_busy_p90_ms: 0.029344
      latency_ms: 0.028767
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
