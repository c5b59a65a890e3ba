apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-rms-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:917ca5e1eab67ac43a2776d91b615885a8707c66b76c1ec4031ae21e4a4afc0d
  workloadDigest: sha256:1af01f1d60bc05b5729396269d73b0cd8f83eec47186904b1f8c6f8d352e079d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 21056
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-70b-prefill-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.021056
      device_busy_p10_ms: 0.020832
      device_busy_p90_ms: 0.021729
      latency_ms: 0.021056
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
