apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x8192x32x128-rope-forward-llama-3-1-scaling-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=8192 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:eeb77b67dd269c97f710c0d4fc20cfaef226dd045297737f8952a0fa92ef4e7b
  workloadDigest: sha256:4affe9d478ab19297e1b68e79a43fd344659c9d63a39607a497bdea24e21f60b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 183
    latencyNs:
      median: 492673
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_llama31_bench[llama31-2d-b1-s8k-h32-d128-float16]/torch-ref
    metrics:
      device_busy_ms: 0.492673
      device_busy_p10_ms: 0.491681
      device_busy_p90_ms: 0.493602
      latency_ms: 0.498945
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
