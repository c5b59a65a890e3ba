apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x8192x1x128-rope-forward-llama-3-1-scaling-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=8192 heads=1 head_dim=128
  description: With the gaps between its launches, a call from Python took 124 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1dd0ee8b60de813af8eb1cea7e71a0f575c559286092d11f5b44691e7e46a4f6
  workloadDigest: sha256:5537f26dbb06569ea2613c52283f0df413dfd7e056840d35f1e51ce0aa0b959b
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15905
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_rope_llama31_bench[llama31-1d-8k-d128-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.015905
      device_busy_p10_ms: 0.015776
      device_busy_p90_ms: 0.016128
      latency_ms: 0.123872
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
