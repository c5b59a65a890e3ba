apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x32x4096-logsumexp-batched-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:a7a47bcf899960a25a9ae35a7c1a752ee0c6c7c22c0d5c884d0475d8518d9ca2
  workloadDigest: sha256:55e9a0e295c5290212cfa54a10f644f408a78a8d1655604897f28c530ff3ed56
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10016
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[attn-weights-4k-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.010016
      device_busy_p10_ms: 0.009984
      device_busy_p90_ms: 0.010113
      latency_ms: 0.010016
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
