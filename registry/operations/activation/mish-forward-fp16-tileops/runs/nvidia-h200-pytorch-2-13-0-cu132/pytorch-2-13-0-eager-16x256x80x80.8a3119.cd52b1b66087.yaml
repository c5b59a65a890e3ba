apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x80x80-mish-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=80 width=80
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:88987ccf795a0bde29cbea26276cd019eb98501bbf52299d8b07440e97f4d7cd
  workloadDigest: sha256:cff9890d97bb949bd6c005a94881a0be4a1a44003fbc8d21034ed54b9d879878
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 63456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mish_manifest_bench[yolo-p3-float16]/torch
    metrics:
      device_busy_ms: 0.063456
      device_busy_p10_ms: 0.063136
      device_busy_p90_ms: 0.063873
      latency_ms: 0.063456
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
