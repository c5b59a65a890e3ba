apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x1x16000x512x10x5x0x1x1-convolution-1d-with-bias-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 channels=1 length=16000 filters=512 kernel=10 stride=5 padding=0 dilation=1 groups=1
  description: With the gaps between its launches, a call from Python took 142 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:84c9b3b1021a490f3a6b97708495c42f0a671602b16040eeaba710869c56fa09
  workloadDigest: sha256:9c5ba88f0a6a0fffad021637946f2f2f508bb516c0a5e3cfbc8da137966a07c9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:59.415090Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 22688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_conv1d_bench[wav2vec2-layer1-bias-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0226875
      device_busy_p10_ms: 0.022496
      device_busy_p90_ms: 0.022848
      latency_ms: 0.142368
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
