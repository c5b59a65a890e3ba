apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=2048 heads=80 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 4.02 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f368d5bab8ec1da6fabfef1537e3e98d1bbd59441eae990088a57538b14eb505
  workloadDigest: sha256:0ef7285e10adc594c1033204e3559ad2beb3f71db493dda3ba25c5b4fa21865e
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 40
    latencyNs:
      median: 2154930
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-2p7b-b1-s2k-dt-bias-init-states-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 2.15493
      device_busy_p10_ms: 2.15322
      device_busy_p90_ms: 2.15703
      latency_ms: 4.02014
      n_kernels: 60
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
