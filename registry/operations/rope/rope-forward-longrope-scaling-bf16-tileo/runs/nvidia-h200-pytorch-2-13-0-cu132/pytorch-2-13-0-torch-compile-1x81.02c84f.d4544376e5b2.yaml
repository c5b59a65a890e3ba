apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x8192x1x128-rope-forward-longrope-scaling-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=8192 heads=1 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:278f1266c9be9b2e068adafc6c61bbfb51c5e49d80080ee1b6417f151ef5480d
  workloadDigest: sha256:2870552db6a383cce412d18a9545748dd37ed4ce5cd5c3dcf7b7928157d2e2bc
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4160
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_rope_longrope_bench[longrope-1d-8k-d128-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.00416
      device_busy_p10_ms: 0.004064
      device_busy_p90_ms: 0.004288
      latency_ms: 0.00416
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
