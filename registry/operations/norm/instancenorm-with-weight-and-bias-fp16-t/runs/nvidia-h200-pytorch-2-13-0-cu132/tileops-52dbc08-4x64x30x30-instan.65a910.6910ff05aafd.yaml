apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x64x30x30-instancenorm-with-weight-and-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 channels=64 height=30 width=30
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:17ce9f50fc078f3a26d5ce44264f6c8ed7d8ac2f2e6865e660b6a7f18365ab86
  workloadDigest: sha256:3b605d901ab12101d8a2245bc8298943c8f34044a02004f5ca80b49aa2ffdec6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[tail-spatial-affine-float16]/tileops
    metrics:
      device_busy_ms: 0.002688
      device_busy_p10_ms: 0.002592
      device_busy_p90_ms: 0.002785
      latency_ms: 0.002688
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
