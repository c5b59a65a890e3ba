apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x48x128x128-gated-linear-attention-decoding-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 heads=48 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 121 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:50750fe0bf113937f1489c8ca7769648eed2ab9b38717f3a621f56cc625721de
  workloadDigest: sha256:9bc159dc2d220d67b7918443811c7ef1314cd2446c2c5318771ba450cf28e028
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:13.213225Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24577
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_decode_bench[gla-decode-serving-b8-h48-d128-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.024577
      device_busy_p10_ms: 0.02432
      device_busy_p90_ms: 0.025314
      latency_ms: 0.120784
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
