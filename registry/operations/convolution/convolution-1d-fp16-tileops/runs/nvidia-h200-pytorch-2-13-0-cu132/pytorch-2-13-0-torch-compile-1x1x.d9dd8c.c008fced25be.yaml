apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x1x16000x512x10x5x0x1x1-convolution-1d-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=1 length=16000 filters=512 kernel=10 stride=5 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 64.0 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:501b6a29a1ac008c9d9c14224081825fad6f9168b9fa5c6db9cf9d9a8a07898f
  workloadDigest: sha256:159854ccf8de292c2118b14346f45e8f80566fc9a6b62edfb4ad0a723e979bc0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18624
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[wav2vec2-layer1-float16]/torch-compile
    metrics:
      device_busy_ms: 0.018624
      device_busy_p10_ms: 0.018464
      device_busy_p90_ms: 0.018784
      latency_ms: 0.064001
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
