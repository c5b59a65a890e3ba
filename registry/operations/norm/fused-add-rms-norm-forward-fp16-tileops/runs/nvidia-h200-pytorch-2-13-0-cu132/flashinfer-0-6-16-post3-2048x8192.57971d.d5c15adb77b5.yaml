apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2048x8192-fused-add-rms-norm-forward-fp16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1bce14f6b38092056dddf08200983cfd896e922bdae867794d1f89d06e0fcc49
  workloadDigest: sha256:b62908a6ea2332dd641017604e47f0ec20a99ef3c4851923036646b020e12554
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 36096
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-70b-prefill-float16]/flashinfer
    metrics:
      device_busy_ms: 0.036096
      device_busy_p10_ms: 0.035616
      device_busy_p90_ms: 0.037087
      latency_ms: 0.036096
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
