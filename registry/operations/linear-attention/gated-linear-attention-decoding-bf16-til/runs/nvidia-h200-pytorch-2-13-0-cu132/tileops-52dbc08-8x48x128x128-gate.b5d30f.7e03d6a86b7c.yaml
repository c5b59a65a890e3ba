apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-8x48x128x128-gated-linear-attention-decoding-bf16-tileops
  title: TileOPs 52dbc08 at batch=8 heads=48 key_dim=128 value_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:89d1048593fede77d27820bf2ccdc7f0aaf911a3bf8f9d0e46de4ecb925b3022
  workloadDigest: sha256:9bc159dc2d220d67b7918443811c7ef1314cd2446c2c5318771ba450cf28e028
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:13.213225Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23072
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_decode_bench[gla-decode-serving-b8-h48-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.023072
      device_busy_p10_ms: 0.022912
      device_busy_p90_ms: 0.023649
      latency_ms: 0.023072
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
