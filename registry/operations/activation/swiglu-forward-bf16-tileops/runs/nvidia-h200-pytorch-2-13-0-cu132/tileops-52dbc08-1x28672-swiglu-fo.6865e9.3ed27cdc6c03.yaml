apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x28672-swiglu-forward-bf16-tileops
  title: TileOPs 52dbc08 at tokens=1 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:12575aea9ed22ae371261038b7575a03c8776726b3fd525c328682d3dacfea5c
  workloadDigest: sha256:a3357974b1a6220cc86c67440b03300eabdb19e986099a7b877f486089a639e3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1760
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_silu_and_mul_bench[llama-8b-swiglu-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.00176
      device_busy_p10_ms: 0.001664
      device_busy_p90_ms: 0.00192
      latency_ms: 0.00176
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
