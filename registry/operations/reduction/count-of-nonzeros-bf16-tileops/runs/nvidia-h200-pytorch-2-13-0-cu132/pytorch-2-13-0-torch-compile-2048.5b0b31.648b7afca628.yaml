apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-count-of-nonzeros-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ce90195871caaa81b20bfbb3160bf2b0c77e2a71510a1795b862a28f7d072b81
  workloadDigest: sha256:c72a036e9e8f073d45a0dad207075a1cdb009997d0c488113d56bc262b4d5eb5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_count_nonzero_bench[sparsity-hidden-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.009088
      device_busy_p10_ms: 0.008992
      device_busy_p90_ms: 0.00928
      latency_ms: 0.009088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
