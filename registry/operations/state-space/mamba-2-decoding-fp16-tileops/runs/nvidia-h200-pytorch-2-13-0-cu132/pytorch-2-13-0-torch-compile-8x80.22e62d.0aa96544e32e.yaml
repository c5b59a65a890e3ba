apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x80x64x128x1-mamba-2-decoding-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 heads=80 head_dim=64 state_dim=128 groups=1
  description: With the gaps between its launches, a call from Python took 160 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:566df6fe43cde5bedb48dbdc7a720e29ab52955bf922f7937f5f55debd37e72a
  workloadDigest: sha256:6267abf49f9bc93ee4e0c85b650f04543812b33a3ce177c05059e365f169b3bb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 30512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_decode_bench[mamba2-2p7b-decode-b8-float16]/torch-compile
    metrics:
      device_busy_ms: 0.030512
      device_busy_p10_ms: 0.030176
      device_busy_p90_ms: 0.031136
      latency_ms: 0.159776
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
