apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096-relu-forward-bf16-tileops
  title: TileOPs 52dbc08 at rows=1 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ac755e431431040f46d776d8716880d767e16e61ba32dd7087d7f026c5324d51
  workloadDigest: sha256:caa24e97facf1c8e8ba95a70f4939d3567b77a5234e0b1545f7a4ccbbb0aaa9c
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1280
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: tileops
    externalId: test_relu_manifest_bench[hidden-state-decode-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.00128
      device_busy_p10_ms: 0.001248
      device_busy_p90_ms: 0.001472
      latency_ms: 0.00128
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
