apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x32768x32x128x128x64-gated-deltanet-prefill-fp16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=32768 heads=32 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5417eacbc79fa69aa8f2f1032c880f9aa73fdb10da2acd28dd32b7edee503ee1
  workloadDigest: sha256:43fe715da6c9f954569b75b4bfc6275657feb645b767c2c6ae8ac22bc69c25d7
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 42
    latencyNs:
      median: 2211860
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s32k-h32-d128-bthd-float16]/fla
    metrics:
      device_busy_ms: 2.21186
      device_busy_p10_ms: 2.20995
      device_busy_p90_ms: 2.21415
      latency_ms: 2.29164
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
