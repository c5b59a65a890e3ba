apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-addition-forward-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f80369c4c816a4436914ff191903d8abe4f6a0f659497c67a82caecfe564534e
  workloadDigest: sha256:d06f65785492dcd1d3a3206ec08a97de4ef41cde616db5011cf33a0faaa6384a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14848
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[hidden-state-prefill-float16]/torch
    metrics:
      device_busy_ms: 0.014848
      device_busy_p10_ms: 0.01472
      device_busy_p90_ms: 0.015681
      latency_ms: 0.014848
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
