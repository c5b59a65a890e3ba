apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x48x64x128x1-mamba-2-decoding-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 heads=48 head_dim=64 state_dim=128 groups=1
  description: With the gaps between its launches, a call from Python took 198 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:566df6fe43cde5bedb48dbdc7a720e29ab52955bf922f7937f5f55debd37e72a
  workloadDigest: sha256:75c0ff5b4878f990d9dff89e64ef0c6b4348245fc8c2b8955ed8a50af19212d6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 66512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_decode_bench[mamba2-780m-decode-b32-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0665115
      device_busy_p10_ms: 0.065696
      device_busy_p90_ms: 0.067327
      latency_ms: 0.198209
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
