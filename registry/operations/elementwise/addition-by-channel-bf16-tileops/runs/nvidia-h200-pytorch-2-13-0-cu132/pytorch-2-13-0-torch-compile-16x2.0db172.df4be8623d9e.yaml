apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x56x56-addition-by-channel-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:70eef1033304cacabf0a0980de336f633a38a21d5bdbbf39df2adc9f7b511ca0
  workloadDigest: sha256:ac2ce3209522517cddc5499abbdbae7de2a67b5ab047e9663dba601a0985d8bf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14400
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[cnn-feat-broadcast-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0144
      device_busy_p10_ms: 0.01424
      device_busy_p90_ms: 0.015169
      latency_ms: 0.0144
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
