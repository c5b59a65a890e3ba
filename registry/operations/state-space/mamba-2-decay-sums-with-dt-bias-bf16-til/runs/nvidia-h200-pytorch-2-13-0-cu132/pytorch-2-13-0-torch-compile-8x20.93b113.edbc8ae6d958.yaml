apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x2048x64x256-mamba-2-decay-sums-with-dt-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 seq_len=2048 heads=64 chunk=256
  description: With the gaps between its launches, a call from Python took 28.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:de70cd0a6b4a23a13603ba33aaec1818fa59265eba98023cecee61ed414264ee
  workloadDigest: sha256:aed30b6e04a3f0c2fb35d1477d3420efb460776ac18fe511d2fbfd1c23bc8df9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-1p3b-b8-s2k-dt-bias-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.011424
      device_busy_p10_ms: 0.01136
      device_busy_p90_ms: 0.011584
      latency_ms: 0.02808
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
