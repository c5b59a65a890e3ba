apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x28672-geglu-tanh-approximation-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:afe59cf6b11d4e94ff24ee5664290037d08477dfb30f2e112bbbba8bdb4c3712
  workloadDigest: sha256:fef35de1c8a1761c0071e7201f5d00cd6d7353e789c3f2c90abab861cc4212ad
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 193248
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_tanh_and_mul_bench[ffn-gelu-tanh-prefill-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.193248
      device_busy_p10_ms: 0.192769
      device_busy_p90_ms: 0.193504
      latency_ms: 0.194816
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
