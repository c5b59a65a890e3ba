apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x4096-fused-add-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 hidden=4096
  description: With the gaps between its launches, a call from Python took 174 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5eb6ace7d54d4f8a279c22ed6eba7acafee25be124d5ab997a3340f200f5ea2e
  workloadDigest: sha256:403185fef80c093ff643505fa6675890bfa4607132976d2080804205239174ee
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-8b-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.0188795
      device_busy_p10_ms: 0.018592
      device_busy_p90_ms: 0.01923
      latency_ms: 0.174129
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
