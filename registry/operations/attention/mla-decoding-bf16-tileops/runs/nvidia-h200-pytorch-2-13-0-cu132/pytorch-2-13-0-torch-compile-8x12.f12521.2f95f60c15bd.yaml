apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x128x128x64x32768-mla-decoding-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 heads=128 head_dim=128 rope_dim=64 seq_len=32768
  description: With the gaps between its launches, a call from Python took 282 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:660730fad36e54d1f2810beb801192c084d1221015d7481bc3922fe6f9226630
  workloadDigest: sha256:786fe500a209a4d41c1d7fde17c22d529dfc8528816dc3dc11fbf6b75bb9fea8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 255841
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v2-32k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.255841
      device_busy_p10_ms: 0.253888
      device_busy_p90_ms: 0.257472
      latency_ms: 0.281729
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
