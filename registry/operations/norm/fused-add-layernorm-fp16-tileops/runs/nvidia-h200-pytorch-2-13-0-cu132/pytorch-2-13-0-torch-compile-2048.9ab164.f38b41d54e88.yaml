apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-fused-add-layernorm-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:00691a70bd31ca509feca41acf0b11de716985ee7677322a36b717da1f75601d
  workloadDigest: sha256:f60ac29d67dc7d4e4ba6dc518dba39a04a18480081313c03c16b55137e2baa2d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 27520
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fused_add_layer_norm_bench[llama-8b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.02752
      device_busy_p10_ms: 0.027392
      device_busy_p90_ms: 0.027808
      latency_ms: 0.02752
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
