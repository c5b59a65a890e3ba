apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-2048x4096-count-of-nonzeros-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=2048 columns=4096
  description: With the gaps between its launches, a call from Python took 87.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:24c7ca4a34c645034c8747fca59bb63d00f739bc569aadf9ec6a246ef84a1eb1
  workloadDigest: sha256:c72a036e9e8f073d45a0dad207075a1cdb009997d0c488113d56bc262b4d5eb5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 63616
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_count_nonzero_bench[sparsity-hidden-bfloat16]/torch
    metrics:
      device_busy_ms: 0.063616
      device_busy_p10_ms: 0.063105
      device_busy_p90_ms: 0.064353
      latency_ms: 0.0870885
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
