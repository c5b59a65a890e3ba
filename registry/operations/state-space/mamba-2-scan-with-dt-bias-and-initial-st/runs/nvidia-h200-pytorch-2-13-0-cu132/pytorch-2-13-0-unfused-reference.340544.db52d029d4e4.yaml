apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 10.5 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e37cad9b1075cc309d29a80e42db68cc7d371c1bd22ed33f99a9194e2cdd2217
  workloadDigest: sha256:0c1d6f1d7386383ed3fbb46b7ec3fcdbd530b2295314af069b4f94f6e0b9ca64
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 12
    latencyNs:
      median: 6903690
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-dt-bias-init-states-float16]/torch-ref
    metrics:
      device_busy_ms: 6.90369
      device_busy_p10_ms: 6.90191
      device_busy_p90_ms: 6.90683
      latency_ms: 10.5392
      n_kernels: 108
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
