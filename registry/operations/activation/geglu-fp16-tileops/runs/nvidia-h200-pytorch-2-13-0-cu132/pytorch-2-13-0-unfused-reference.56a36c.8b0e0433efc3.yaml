apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x28672-geglu-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5b45b0ceab5a0a87882247b9721310ea11b2b55bc8be9a47fb36b3c5d3b0d0fc
  workloadDigest: sha256:c046918f133f376271b3be26ebad6ffc2ddf16d488e6996bec5b86af01f0cb89
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 202752
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_and_mul_bench[ffn-gelu-prefill-float16]/torch-ref
    metrics:
      device_busy_ms: 0.202752
      device_busy_p10_ms: 0.202464
      device_busy_p90_ms: 0.203105
      latency_ms: 0.20432
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
