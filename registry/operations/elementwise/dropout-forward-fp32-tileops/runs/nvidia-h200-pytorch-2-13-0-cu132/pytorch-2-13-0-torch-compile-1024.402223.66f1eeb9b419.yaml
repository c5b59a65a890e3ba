apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1024x4096-dropout-forward-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=1024 columns=4096
  description: With the gaps between its launches, a call from Python took 34.7 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:02761dd022fca80d12d21f211016ec32caa80db3435c2fcdb359cda97c4c93e2
  workloadDigest: sha256:b475df3362aa2fe9c2f2158c1787d013dfc24e0d180fa32ea57e0094847cd187
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12000
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-4k-float32]/torch-compile
    metrics:
      device_busy_ms: 0.012
      device_busy_p10_ms: 0.011841
      device_busy_p90_ms: 0.012672
      latency_ms: 0.0346555
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
