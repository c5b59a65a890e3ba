apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4096x4096-tanh-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d835c12946d1f147d89f7992e30c476871b775e25cf9aabc5c6792f1f7581569
  workloadDigest: sha256:b88cc0e9fe268873a3e2aaa6d1274218c2893c79e1c7fe7180f747b43fd469b2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21888
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-16M-bfloat16]/torch
    metrics:
      device_busy_ms: 0.0218885
      device_busy_p10_ms: 0.021729
      device_busy_p90_ms: 0.022464
      latency_ms: 0.0218885
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
