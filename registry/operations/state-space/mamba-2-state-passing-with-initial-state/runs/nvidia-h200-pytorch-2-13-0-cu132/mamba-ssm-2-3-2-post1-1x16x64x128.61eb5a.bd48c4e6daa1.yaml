apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x16x64x128-mamba-2-state-passing-with-initial-states-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 chunks=16 heads=64 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:00539da825de2c9d3fb8426b34682caac0702148aafcb2898453f061cfbaa4a0
  workloadDigest: sha256:91f65572ab56d2bf6fa7ba576f9db07cf23de683d48d10fb92ee66c1d930056d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8704
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-init-states-float16]/mamba
    metrics:
      device_busy_ms: 0.008704
      device_busy_p10_ms: 0.008544
      device_busy_p90_ms: 0.008992
      latency_ms: 0.008704
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
