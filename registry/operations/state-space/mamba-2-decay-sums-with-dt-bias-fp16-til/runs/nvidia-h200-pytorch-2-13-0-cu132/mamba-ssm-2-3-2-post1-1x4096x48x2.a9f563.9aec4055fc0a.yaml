apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x4096x48x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=4096 heads=48 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9a8cee2607fbe21a9b4800f2dd761ad93335e88d9c5cb4af8ae4a88802ab662c
  workloadDigest: sha256:6d96f41a179f4aa442b1b345a3d892fbc599502601ceb5cd802033843ced90cf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3455
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-780m-b1-s4k-dt-bias-float16]/mamba
    metrics:
      device_busy_ms: 0.003455
      device_busy_p10_ms: 0.003392
      device_busy_p90_ms: 0.003552
      latency_ms: 0.003455
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
