apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x30x30x16-groupnorm-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 channels=128 height=30 width=30 groups=16
  description: With the gaps between its launches, a call from Python took 14.9 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0ec68ec70c1062b9e9e046faecf2742c68aeb6b3be0134f61d3532e2783b94b0
  workloadDigest: sha256:c2b92dca417b2c4bd7f29ff910ab9287fb25a847f34a985ed147c8901a2fbe77
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13392
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[tail-spatial-g16-float16]/torch
    metrics:
      device_busy_ms: 0.013392
      device_busy_p10_ms: 0.013216
      device_busy_p90_ms: 0.013728
      latency_ms: 0.0149275
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
