apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-log-softmax-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 38.5 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:da5448aa52f4868fc720da3239844fea80851cdec27cf5dbb8f36a7a7a3ac398
  workloadDigest: sha256:e05a87f794180429d4fbefc5f262d15c521dc8461d0dafa6f1c192fe8d630e38
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9695
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_log_softmax_bench[lm-head-logits-float16]/torch-compile
    metrics:
      device_busy_ms: 0.009695
      device_busy_p10_ms: 0.009534
      device_busy_p90_ms: 0.009889
      latency_ms: 0.038513
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
