apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-softplus-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:391da5c8faad9b5d8645b764d700855dd3099408f6217690fe5ce376bdf9c179
  workloadDigest: sha256:a8b88acaf849b2d19a5c54ae7ace5f4cecb8b990d941d2ed681a23d8dfe1a409
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 33792
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softplus_manifest_bench[mlp-hidden-wide-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.033792
      device_busy_p10_ms: 0.033664
      device_busy_p90_ms: 0.03424
      latency_ms: 0.033792
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
