apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-2048x8192-fused-add-rms-norm-forward-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=2048 hidden=8192
  description: With the gaps between its launches, a call from Python took 589 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f76cac7828cbb615eecdf69e64339b0489d7027849d14ea40dd8bd858a185af8
  workloadDigest: sha256:b62908a6ea2332dd641017604e47f0ec20a99ef3c4851923036646b020e12554
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 173
    latencyNs:
      median: 513636
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-70b-prefill-float16]/torch-ref
    metrics:
      device_busy_ms: 0.513636
      device_busy_p10_ms: 0.512099
      device_busy_p90_ms: 0.514819
      latency_ms: 0.589441
      n_kernels: 14
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
