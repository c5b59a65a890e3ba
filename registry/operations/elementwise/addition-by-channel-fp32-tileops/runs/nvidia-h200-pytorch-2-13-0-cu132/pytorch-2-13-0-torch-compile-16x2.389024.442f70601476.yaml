apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x56x56-addition-by-channel-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a8b1c6055d7aa99d33df99836d07f79c04b2600b1ae286d19cb5f70525bb65be
  workloadDigest: sha256:ce0f641fdd001914565f094d752588d6fbc627f699a49ae720e7e474e9731158
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[cnn-feat-broadcast-float32]/torch-compile
    metrics:
      device_busy_ms: 0.0265605
      device_busy_p10_ms: 0.026368
      device_busy_p90_ms: 0.027487
      latency_ms: 0.0265605
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
