apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x32768x16x128x128x64-gated-deltanet-prefill-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=32768 heads=16 key_dim=128 value_dim=128 chunk=64
  description: With the gaps between its launches, a call from Python took 533 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c3e12bd82a9c7d11a5158a4cd1da67f2b04c284272b2dedf9e6b6244d67a965d
  workloadDigest: sha256:251955230a4ba86a4dd8668fb1a48e0f0560ef51546dae1a242c349243966aa9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 370447
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s32k-h16-d128-bthd-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.370447
      device_busy_p10_ms: 0.368704
      device_busy_p90_ms: 0.373089
      latency_ms: 0.532721
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
