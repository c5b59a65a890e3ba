apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x4096-minimum-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 10.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:45b0dcf39b7cb333667279fb65f0d9fd7fa2a246803f6e9b96e01571721e3157
  workloadDigest: sha256:15e4f1505e902c87d504ff32d7d9e06981372dd4cc33260873f3df619632f9ef
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4865
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amin_bench[3d-multidim-reduce-float16]/torch-compile
    metrics:
      device_busy_ms: 0.004865
      device_busy_p10_ms: 0.004799
      device_busy_p90_ms: 0.004961
      latency_ms: 0.0105765
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
