apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x4096-adaptive-layernorm-gated-fp16-tileops
  title: TileOPs 52dbc08 at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:990c1435bcb6f56847f405ffcccc3433f27378597aa131fc461d4d44b6e061fe
  workloadDigest: sha256:68a5782bb7d60968626ff118fbed13b5328623e9c77bc1a219bc86cf811ad233
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24800
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_zero_bench[llama-8b-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.0248
      device_busy_p10_ms: 0.024544
      device_busy_p90_ms: 0.025664
      latency_ms: 0.0248
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
