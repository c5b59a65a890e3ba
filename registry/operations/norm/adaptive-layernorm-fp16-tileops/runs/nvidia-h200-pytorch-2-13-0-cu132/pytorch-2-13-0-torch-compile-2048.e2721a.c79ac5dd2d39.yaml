apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-adaptive-layernorm-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6611963838d2d5b43b021dd159c631e7dfdf77481c1b94e065ed502019d42403
  workloadDigest: sha256:911f4de3ae0cc91eb0060f0065fa553f7fbcac61eda6cc33dc3c313154cde428
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:24.165414Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 26144
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_ada_layer_norm_bench[llama-8b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.026144
      device_busy_p10_ms: 0.025952
      device_busy_p90_ms: 0.026656
      latency_ms: 0.026144
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
