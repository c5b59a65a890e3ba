apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-8x2048x2048x2048-batched-gemm-bf16-tileops
  title: FlagGems 5.0.2 at batch=8 m=2048 n=2048 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bbd3ce65d73fd0c40c929edcb74be69f5f8ccc44fe7af9ba10c63f64cba88927
  workloadDigest: sha256:c6abc337fc8ce18209f8a22550a9ab9c243f655658882837bf30b1bcc3ff7582
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 272161
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[square-b8-2k-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.272161
      device_busy_p10_ms: 0.271073
      device_busy_p90_ms: 0.273633
      latency_ms: 0.272161
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
