apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2x32768x80x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=2 seq_len=32768 heads=80 chunk=256
  description: With the gaps between its launches, a call from Python took 285 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4f38711fac4c2f8cc3d8f75763a21f785cfcbbc16f4b23454563673639dda05f
  workloadDigest: sha256:152662fbba95fff07b40fca861f4e1b5d27c22f64b7e5062ad944bdb288f27be
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 236800
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-2p7b-b2-s32k-dt-bias-float16]/torch-ref
    metrics:
      device_busy_ms: 0.2368
      device_busy_p10_ms: 0.235553
      device_busy_p90_ms: 0.238241
      latency_ms: 0.285345
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
