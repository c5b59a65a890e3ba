apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16x64x128-mamba-2-state-passing-with-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 chunks=16 heads=64 state_dim=128
  description: With the gaps between its launches, a call from Python took 3.11 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c2b95110a6d6748dda5e40d206c4147b193d7d05aa4a9b307feba65f02b1456a
  workloadDigest: sha256:91f65572ab56d2bf6fa7ba576f9db07cf23de683d48d10fb92ee66c1d930056d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 119
    latencyNs:
      median: 120198
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-init-states-float16]/torch-ref
    metrics:
      device_busy_ms: 0.120198
      device_busy_p10_ms: 0.11942
      device_busy_p90_ms: 0.120865
      latency_ms: 3.11034
      n_kernels: 65
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
