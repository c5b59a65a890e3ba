apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x256-mamba-2-decay-sums-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 chunk=256
  description: With the gaps between its launches, a call from Python took 67.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2bb372bb28e16a2d409eaf4780a3441d975504ec470195266c1b87c6e89cb3ba
  workloadDigest: sha256:5bb32c0153474f175bc25f5e18f5c35f8cbe3a682a16dce83804ed4b0c535a39
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-780m-b1-s4k-float16]/tileops
    metrics:
      device_busy_ms: 0.005088
      device_busy_p10_ms: 0.004992
      device_busy_p90_ms: 0.005184
      latency_ms: 0.066976
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
