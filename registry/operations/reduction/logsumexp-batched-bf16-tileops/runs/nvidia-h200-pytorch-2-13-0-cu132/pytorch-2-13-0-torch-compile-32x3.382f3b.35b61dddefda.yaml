apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x32x32768-logsumexp-batched-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 rows=32 columns=32768
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a7a47bcf899960a25a9ae35a7c1a752ee0c6c7c22c0d5c884d0475d8518d9ca2
  workloadDigest: sha256:03a017f384a68ef5ec36f597c2eaadf1da6927b9d75279cd36a61fcb894cd910
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 41536
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[attn-weights-32k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0415365
      device_busy_p10_ms: 0.04128
      device_busy_p90_ms: 0.042176
      latency_ms: 0.0415365
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
