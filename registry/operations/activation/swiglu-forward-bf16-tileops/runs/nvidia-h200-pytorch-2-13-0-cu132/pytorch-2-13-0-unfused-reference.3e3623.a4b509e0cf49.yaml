apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x28672-swiglu-forward-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6ec1b2972e0e618637f672b29aad2f4c15da1f5e0f2613c2613b505c7cb99233
  workloadDigest: sha256:92ca6a84e3a845ce2f64de1a8d847221d2164a60a296f15ba370e6e84fc0bceb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 190305
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_silu_and_mul_bench[llama-8b-swiglu-prefill-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.190305
      device_busy_p10_ms: 0.189664
      device_busy_p90_ms: 0.19056
      latency_ms: 0.191904
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
