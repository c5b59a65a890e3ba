apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x64x30x30-instancenorm-with-weight-and-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 channels=64 height=30 width=30
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:17153664c1dab14f0ed2bb53dc2b53c6d14ebcb2fadf70ffae7e02d08e965328
  workloadDigest: sha256:3b605d901ab12101d8a2245bc8298943c8f34044a02004f5ca80b49aa2ffdec6
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2400
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[tail-spatial-affine-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0024
      device_busy_p10_ms: 0.002304
      device_busy_p90_ms: 0.002464
      latency_ms: 0.0024
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
