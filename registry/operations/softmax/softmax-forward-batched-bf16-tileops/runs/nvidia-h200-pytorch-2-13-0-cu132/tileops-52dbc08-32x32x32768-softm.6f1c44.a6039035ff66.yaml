apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-32x32x32768-softmax-forward-batched-bf16-tileops
  title: TileOPs 52dbc08 at batch=32 rows=32 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bdd5cb5fa536c0f1d848ae5a3d693421524b1fea4d28f3900a05b806f0e80da2
  workloadDigest: sha256:a3b4e2bc4ce8fea6b326ee1d660e22f27dafb0728e1dbee517aa524e4d80046c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 67200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[attn-weights-32k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.0672
      device_busy_p10_ms: 0.066753
      device_busy_p90_ms: 0.067872
      latency_ms: 0.0672
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
