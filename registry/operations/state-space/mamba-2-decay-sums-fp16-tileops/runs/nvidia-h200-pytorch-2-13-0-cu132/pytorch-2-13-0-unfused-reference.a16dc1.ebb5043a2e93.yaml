apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x4096x48x256-mamba-2-decay-sums-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=4096 heads=48 chunk=256
  description: With the gaps between its launches, a call from Python took 198 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:03adc44c2164859bc77497eb47d7c2f970f133265742946ddc1a360599d1438f
  workloadDigest: sha256:5bb32c0153474f175bc25f5e18f5c35f8cbe3a682a16dce83804ed4b0c535a39
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 71248
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-780m-b1-s4k-float16]/torch-ref
    metrics:
      device_busy_ms: 0.071248
      device_busy_p10_ms: 0.0704
      device_busy_p90_ms: 0.072448
      latency_ms: 0.197792
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
