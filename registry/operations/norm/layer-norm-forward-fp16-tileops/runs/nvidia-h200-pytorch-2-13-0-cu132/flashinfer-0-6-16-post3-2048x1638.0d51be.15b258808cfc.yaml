apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2048x16384-layer-norm-forward-fp16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7c4c92287ba878da7dc883752f7197b75def7e5afe7b058ba6421c8eda504644
  workloadDigest: sha256:277e0226f62cf2ad7e0fe0f2ad2837c66d85bf7ce7a7cad52be1420520bbab22
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 78208
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-405b-prefill-float16]/flashinfer
    metrics:
      device_busy_ms: 0.078208
      device_busy_p10_ms: 0.077664
      device_busy_p90_ms: 0.079008
      latency_ms: 0.078208
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
