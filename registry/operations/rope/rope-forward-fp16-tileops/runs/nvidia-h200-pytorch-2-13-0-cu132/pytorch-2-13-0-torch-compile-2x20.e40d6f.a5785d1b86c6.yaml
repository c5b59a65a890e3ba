apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2x2048x32x128-rope-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=2 seq_len=2048 heads=32 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:052ca140b6ac7f6c3162e3add0a579ee6fec3f740f23497d4c1006548a58f62b
  workloadDigest: sha256:6915ee1cc25f61d1af0e84b0b31181c241585e0630762413eee29cc19c8f2873
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_rope_neox_bench[neox-2d-b2-s2k-h32-d128-float16]/torch-compile
    metrics:
      device_busy_ms: 0.018464
      device_busy_p10_ms: 0.018336
      device_busy_p90_ms: 0.019168
      latency_ms: 0.018464
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
