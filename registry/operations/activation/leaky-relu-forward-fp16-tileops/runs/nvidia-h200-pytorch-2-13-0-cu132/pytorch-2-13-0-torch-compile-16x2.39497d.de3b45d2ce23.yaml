apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x64x64-leaky-relu-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=64 width=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e7dd33324921c0f82044e01fc1daca2c7f7af27e0a88007ff918ade349189f4a
  workloadDigest: sha256:7f5849b4553dc27681161c2e57cb64ae754ad81e2447a11dbda12c00a03f72d1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18432
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_leaky_relu_manifest_bench[gan-feat-float16]/torch-compile
    metrics:
      device_busy_ms: 0.018432
      device_busy_p10_ms: 0.018272
      device_busy_p90_ms: 0.019232
      latency_ms: 0.018432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
