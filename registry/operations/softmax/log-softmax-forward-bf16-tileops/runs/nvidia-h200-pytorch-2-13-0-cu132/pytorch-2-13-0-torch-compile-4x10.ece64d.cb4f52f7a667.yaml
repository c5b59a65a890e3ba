apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-log-softmax-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 40.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:732e709221f91406dbcf2ff29c3a66feba0ebf53de555f67459d8ea0ca6e17b3
  workloadDigest: sha256:57fac6c1378a12cb020cc37de423fe9c28c59efdd32026afbfb903c3d9523236
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9664
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.009664
      device_busy_p10_ms: 0.009472
      device_busy_p90_ms: 0.009887
      latency_ms: 0.0404645
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
