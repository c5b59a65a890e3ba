apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x128x128x64x32768-mla-decoding-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 heads=128 head_dim=128 rope_dim=64 seq_len=32768
  description: With the gaps between its launches, a call from Python took 221 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:660730fad36e54d1f2810beb801192c084d1221015d7481bc3922fe6f9226630
  workloadDigest: sha256:59610f47516b114f20bbe159305b16c0d28f60ce8d6bdf03af84e16572452773
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 163200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v3-32k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.1632
      device_busy_p10_ms: 0.16221
      device_busy_p90_ms: 0.164512
      latency_ms: 0.221025
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
