apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-8x128x32x32x32-groupnorm-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=8 channels=128 height=32 width=32 groups=32
  description: With the gaps between its launches, a call from Python took 21.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0ec68ec70c1062b9e9e046faecf2742c68aeb6b3be0134f61d3532e2783b94b0
  workloadDigest: sha256:e32aba1af26f8884134f742cbb9e4cd7b406fd940257a5ba08f290090437f973
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:24.600991Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13184
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_group_norm_no_affine_bench[image-g32-float16]/torch
    metrics:
      device_busy_ms: 0.013184
      device_busy_p10_ms: 0.013088
      device_busy_p90_ms: 0.013344
      latency_ms: 0.021456
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
