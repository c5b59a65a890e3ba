apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-1x32768x48x128x128x64-gated-deltanet-prefill-bf16-tileops
  title: FLA 0.5.2 at batch=1 seq_len=32768 heads=48 key_dim=128 value_dim=128 chunk=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a59f2f4124b0d4c86f5671a4dfd2bd9117d3707243ad832550800e4bb06f49bc
  workloadDigest: sha256:6f354104bfc771f85129e8048fdf68a1bb829985c312f1ed92a4006646396730
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:50:04.619491Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 30
    latencyNs:
      median: 3160810
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gated_deltanet_prefill_fwd_bench[qwen35-gdn-prefill-b1-s32k-h48-d128-bthd-bfloat16]/fla
    metrics:
      device_busy_ms: 3.16081
      device_busy_p10_ms: 3.15709
      device_busy_p90_ms: 3.16564
      latency_ms: 3.24041
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
