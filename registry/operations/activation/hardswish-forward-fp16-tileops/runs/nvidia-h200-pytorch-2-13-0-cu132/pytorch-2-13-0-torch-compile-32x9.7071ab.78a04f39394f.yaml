apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x96x56x56-hardswish-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 channels=96 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:060f8c27e7781468ba0a105f23130dc499ad889deaeb907b3c2e7d3a130866a4
  workloadDigest: sha256:dea71b7b8c879f5b410ab9ffea746e13282666bad1831c15186491bc5a4c3c96
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11520
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_hardswish_manifest_bench[mbv3-stage2-float16]/torch-compile
    metrics:
      device_busy_ms: 0.01152
      device_busy_p10_ms: 0.011424
      device_busy_p90_ms: 0.011936
      latency_ms: 0.01152
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
