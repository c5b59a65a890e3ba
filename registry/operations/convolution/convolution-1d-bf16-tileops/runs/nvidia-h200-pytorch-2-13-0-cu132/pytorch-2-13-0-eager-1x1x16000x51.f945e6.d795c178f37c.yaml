apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x1x16000x512x10x5x0x1x1-convolution-1d-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=1 channels=1 length=16000 filters=512 kernel=10 stride=5 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 61.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f98b9e931c2aa9960cfd8560757aa08af06f65e61d54eaa8aac270377bf24e68
  workloadDigest: sha256:e53dc45c2e96d04f3d5317c3244f8a90f6abf394b4358ede622a77a5581de06d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18817
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[wav2vec2-layer1-bfloat16]/torch
    metrics:
      device_busy_ms: 0.018817
      device_busy_p10_ms: 0.018687
      device_busy_p90_ms: 0.018976
      latency_ms: 0.0612805
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
