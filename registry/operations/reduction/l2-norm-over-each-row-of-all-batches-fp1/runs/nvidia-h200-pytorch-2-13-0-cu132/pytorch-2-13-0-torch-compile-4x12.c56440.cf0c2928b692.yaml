apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x4096-l2-norm-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 rows=128 columns=4096
  description: With the gaps between its launches, a call from Python took 10.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4ff4c1c8df23c76540c8fd406a55c3771e870fe85b2c96a92660ce409810b966
  workloadDigest: sha256:08d345ea9808bd78e1a5de3c32729d3706658d5d30149f6f68f3da437d10696c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4735
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_l2_norm_bench[3d-multidim-reduce-float16]/torch-compile
    metrics:
      device_busy_ms: 0.004735
      device_busy_p10_ms: 0.004608
      device_busy_p90_ms: 0.004833
      latency_ms: 0.010368
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
