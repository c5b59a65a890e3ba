apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x28672-swiglu-forward-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 width=28672
  description: With the gaps between its launches, a call from Python took 24.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6ec1b2972e0e618637f672b29aad2f4c15da1f5e0f2613c2613b505c7cb99233
  workloadDigest: sha256:a3357974b1a6220cc86c67440b03300eabdb19e986099a7b877f486089a639e3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3552
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_silu_and_mul_bench[llama-8b-swiglu-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.003552
      device_busy_p10_ms: 0.003328
      device_busy_p90_ms: 0.003808
      latency_ms: 0.024832
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
