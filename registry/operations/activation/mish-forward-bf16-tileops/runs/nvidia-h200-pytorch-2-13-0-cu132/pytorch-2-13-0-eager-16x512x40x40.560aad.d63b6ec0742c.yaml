apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x512x40x40-mish-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=512 height=40 width=40
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4d1066b05f4bf5e749de30de4a88de454b296189298573fe5c3f3924d95bedef
  workloadDigest: sha256:edd836a64bdb04cbe62a778d3c796194f09dcc50b6e24f0804ccf43e8f4384f1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 33472
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mish_manifest_bench[yolo-p4-bfloat16]/torch
    metrics:
      device_busy_ms: 0.033472
      device_busy_p10_ms: 0.033312
      device_busy_p90_ms: 0.033952
      latency_ms: 0.033472
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
