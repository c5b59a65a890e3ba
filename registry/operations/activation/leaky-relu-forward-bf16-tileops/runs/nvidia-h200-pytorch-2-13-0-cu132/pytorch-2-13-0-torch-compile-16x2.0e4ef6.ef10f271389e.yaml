apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x64x64-leaky-relu-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=64 width=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fb24656657b315f5f48a673f72c321696af73ef5c86736b2631ffeb5dd019fe0
  workloadDigest: sha256:8ba674e2d76991cb714a9afd6bf132963a171bbedfd55b62cd452e93923b1955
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
    externalId: test_leaky_relu_manifest_bench[gan-feat-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.018432
      device_busy_p10_ms: 0.018273
      device_busy_p90_ms: 0.019265
      latency_ms: 0.018432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
