apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-layer-norm-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d18f36ceb5991c192205f5a6b9b14abecc733b67a663143fadbfd1230b05999a
  workloadDigest: sha256:ece0e4f2e391ff5841c7f3cee378d2a488bff33981300e2ebeb7acd259a3385a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 30560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-70b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.03056
      device_busy_p10_ms: 0.030432
      device_busy_p90_ms: 0.030816
      latency_ms: 0.03056
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
