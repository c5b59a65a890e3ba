apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8c46f51b50f51e3b220e050e0f968670b93d9807b1908c60c7346ce53bbc52ef
  workloadDigest: sha256:4fa12dc16bc876919a546a6d3623479f41d39383e482a6c92a9e84c801625788
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 46
    latencyNs:
      median: 2016900
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-init-states-float16]/torch-compile
    metrics:
      device_busy_ms: 2.0169
      device_busy_p10_ms: 2.01482
      device_busy_p90_ms: 2.02138
      latency_ms: 2.08517
      n_kernels: 14
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
