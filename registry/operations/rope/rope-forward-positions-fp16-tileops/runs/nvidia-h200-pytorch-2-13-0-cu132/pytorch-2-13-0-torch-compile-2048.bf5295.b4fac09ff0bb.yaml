apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x32x128x4096-rope-forward-positions-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 heads=32 head_dim=128 context=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b824a5519efc62a9af541df5d53ac1fbec250a289347135220033efae60a0632
  workloadDigest: sha256:c997fa2d6d12237aab342f84af6c46e831513486a7a6186e13fbb1bbc6469503
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11872
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rope_neox_position_ids_bench[position-ids-s2k-h32-d128-float16]/torch-compile
    metrics:
      device_busy_ms: 0.011872
      device_busy_p10_ms: 0.011648
      device_busy_p90_ms: 0.012352
      latency_ms: 0.011872
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
