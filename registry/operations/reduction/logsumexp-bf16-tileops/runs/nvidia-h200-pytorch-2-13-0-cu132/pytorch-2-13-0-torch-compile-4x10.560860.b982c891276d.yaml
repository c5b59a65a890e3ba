apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-logsumexp-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 36.3 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:09e125273ff6fcf46fd50dfd97212e0ae7c8bbb852185e2aea26da41cadc1d4f
  workloadDigest: sha256:37b4161f01434dbf1665541106dd7a03346e126cab9d85ca31fc18cc0ccea8b3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 10464
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[lm-head-logits-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.010464
      device_busy_p10_ms: 0.010304
      device_busy_p90_ms: 0.010688
      latency_ms: 0.036336
      n_kernels: 4
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
