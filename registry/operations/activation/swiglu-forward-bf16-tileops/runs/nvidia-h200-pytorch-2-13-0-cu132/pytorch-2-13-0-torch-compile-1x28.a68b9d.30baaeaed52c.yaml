apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x28672-swiglu-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=1 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:56d173f01c0d2d46ea2fe853b7cdc30d265d4dd5389cb0dc17f8454c37831efb
  workloadDigest: sha256:a3357974b1a6220cc86c67440b03300eabdb19e986099a7b877f486089a639e3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1504
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_silu_and_mul_bench[llama-8b-swiglu-decode-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.001504
      device_busy_p10_ms: 0.00144
      device_busy_p90_ms: 0.00176
      latency_ms: 0.001504
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
