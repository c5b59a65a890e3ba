apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x56x56-addition-by-channel-fp16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7bb1555898f1319ad172ae140f846ae79974172e79c9335ec8499c99335cccd3
  workloadDigest: sha256:263c9d656c3ec6748b557ed8e4c01467eea85f59bb65e40d143dc1086cade8ea
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16608
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[cnn-feat-broadcast-float16]/tileops
    metrics:
      device_busy_ms: 0.0166075
      device_busy_p10_ms: 0.016481
      device_busy_p90_ms: 0.017344
      latency_ms: 0.0166075
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
