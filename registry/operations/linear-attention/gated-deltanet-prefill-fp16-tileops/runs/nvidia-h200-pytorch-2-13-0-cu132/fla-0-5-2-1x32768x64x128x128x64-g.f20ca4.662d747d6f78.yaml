apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x32768x64x128x128x64-gated-deltanet-prefill-fp16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=32768 heads=64 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:5417eacbc79fa69aa8f2f1032c880f9aa73fdb10da2acd28dd32b7edee503ee1
  workloadDigest: sha256:79faaad425e1f6d9220a2a1e05ec4fe701312982d62a258a7746dd36bc377950
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 24
    latencyNs:
      median: 3911810
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s32k-h64-d128-bthd-float16]/fla
    metrics:
      device_busy_ms: 3.91181
      device_busy_p10_ms: 3.90666
      device_busy_p90_ms: 3.91767
      latency_ms: 3.95095
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
