apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x16384-fused-add-rms-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:efaa488a1769025512d37d65abc4abde2aa7892e38f77e791bc9ecae6ffe6756
  workloadDigest: sha256:e8aa7e0887a4388c6023a2b5fbb9b2bcbcd0faa56ce82ed5a898968b1c77c956
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 72192
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-405b-prefill-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.072192
      device_busy_p10_ms: 0.071328
      device_busy_p90_ms: 0.0728
      latency_ms: 0.072192
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
