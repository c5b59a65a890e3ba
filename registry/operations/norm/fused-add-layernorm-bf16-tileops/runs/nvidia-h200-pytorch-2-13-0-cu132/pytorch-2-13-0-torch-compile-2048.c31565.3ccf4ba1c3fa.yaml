apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-fused-add-layernorm-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:79b24d0f819ad6ccb8866140bc88d2600171d82714e830603cdca09370c9b4a3
  workloadDigest: sha256:50879a9613d998b4b28c2df003f89096d47f3030d083a9de087893793a24fdb7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 46208
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-70b-prefill-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.046208
      device_busy_p10_ms: 0.045824
      device_busy_p90_ms: 0.046976
      latency_ms: 0.046208
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
