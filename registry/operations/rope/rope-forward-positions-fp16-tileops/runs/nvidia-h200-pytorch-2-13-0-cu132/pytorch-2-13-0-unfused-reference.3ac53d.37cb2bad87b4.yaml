apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x32x128x4096-rope-forward-positions-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 heads=32 head_dim=128 context=4096
  description: With the gaps between its launches, a call from Python took 238 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:db93e59f3537d70409f9dd5826aa998ed2f56eb607cce1c1ca2d2a3c77dae02f
  workloadDigest: sha256:c997fa2d6d12237aab342f84af6c46e831513486a7a6186e13fbb1bbc6469503
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 129441
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rope_neox_position_ids_bench[position-ids-s2k-h32-d128-float16]/torch-ref
    metrics:
      device_busy_ms: 0.129441
      device_busy_p10_ms: 0.128832
      device_busy_p90_ms: 0.130175
      latency_ms: 0.238081
      n_kernels: 8
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
