apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x28672-geglu-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 width=28672
  description: With the gaps between its launches, a call from Python took 25.1 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f0bf4b5f33147f95d08b9da7c1841ec5046d44ec7e5edf11b03f7382b923be9a
  workloadDigest: sha256:37e288e0afbecbe697d951ac77fd965ab622a880972ac08cafcfcf22a12fa84f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_gelu_and_mul_bench[ffn-gelu-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.0032
      device_busy_p10_ms: 0.003008
      device_busy_p90_ms: 0.00352
      latency_ms: 0.025072
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
