apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x65536x48x128x128x64-gated-deltanet-prefill-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=65536 heads=48 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4701974038d97a4226a5afc24410ff43c6ac444aed80ca2ed8532421805c023c
  workloadDigest: sha256:05e73d6a8dfdac6ba9fa9587abd2b2a9ac377e07b6d4833c20b5782dc7fb8da9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 48
    latencyNs:
      median: 1915890
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s64k-h48-d128-bthd-float16]/tileops
    metrics:
      device_busy_ms: 1.91589
      device_busy_p10_ms: 1.91111
      device_busy_p90_ms: 1.92144
      latency_ms: 1.98397
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
