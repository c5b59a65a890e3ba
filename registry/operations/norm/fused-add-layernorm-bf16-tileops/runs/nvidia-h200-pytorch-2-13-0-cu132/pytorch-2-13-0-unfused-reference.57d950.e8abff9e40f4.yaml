apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x8192-fused-add-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5eb6ace7d54d4f8a279c22ed6eba7acafee25be124d5ab997a3340f200f5ea2e
  workloadDigest: sha256:50879a9613d998b4b28c2df003f89096d47f3030d083a9de087893793a24fdb7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 229697
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-70b-prefill-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.229697
      device_busy_p10_ms: 0.228704
      device_busy_p90_ms: 0.230848
      latency_ms: 0.236736
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
