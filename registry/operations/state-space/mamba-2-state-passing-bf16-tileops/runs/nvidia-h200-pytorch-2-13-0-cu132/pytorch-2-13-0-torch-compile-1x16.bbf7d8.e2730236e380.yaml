apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x16x64x128-mamba-2-state-passing-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 chunks=16 heads=64 state_dim=128
  description: With the gaps between its launches, a call from Python took 8.94 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d104d93a933a4ab157362b7970c086dabd3ac204c1903d6e2f3370d4e42ea278
  workloadDigest: sha256:9bc11625211f9201fda1113d5171b898859b58c3ce2f20b81ac96810389a9542
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4096
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_ssd_state_passing_fwd_bench[mamba2-1p3b-b1-s4k-dstate-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.004096
      device_busy_p10_ms: 0.003968
      device_busy_p90_ms: 0.004257
      latency_ms: 0.008944
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
