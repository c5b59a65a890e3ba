apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1024x10240-dropout-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=1024 columns=10240
  description: With the gaps between its launches, a call from Python took 45.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:c40c98cdcafc1e639bfcccda37936ae2629e56cc47d34fc5edd2d9359cc43ef9
  workloadDigest: sha256:8390d89b64fa78ce242d0d1717b0235dd730ef51d2f6a1f8e97bbe33e4f48407
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23584
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-10k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.023584
      device_busy_p10_ms: 0.023488
      device_busy_p90_ms: 0.023713
      latency_ms: 0.045584
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
