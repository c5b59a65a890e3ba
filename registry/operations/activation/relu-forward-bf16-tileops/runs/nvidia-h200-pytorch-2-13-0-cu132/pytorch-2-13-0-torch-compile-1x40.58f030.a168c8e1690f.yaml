apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x4096-relu-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=1 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9b658c8a5686a052c94a1388c1f19a8a644ab46e4334fa906c89a631e5b1d4a2
  workloadDigest: sha256:caa24e97facf1c8e8ba95a70f4939d3567b77a5234e0b1545f7a4ccbbb0aaa9c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: tileops
    externalId: test_relu_manifest_bench[hidden-state-decode-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.001312
      device_busy_p10_ms: 0.001248
      device_busy_p90_ms: 0.001504
      latency_ms: 0.001312
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
