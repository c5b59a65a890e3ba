apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8x128x32x32-instancenorm-with-weight-and-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=8 channels=128 height=32 width=32
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:17153664c1dab14f0ed2bb53dc2b53c6d14ebcb2fadf70ffae7e02d08e965328
  workloadDigest: sha256:2dca1529d315f3537489695a05670b91b3dba81b7b55e687ec076c07d75da0d0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3072
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[image-affine-float16]/torch-compile
    metrics:
      device_busy_ms: 0.003072
      device_busy_p10_ms: 0.003008
      device_busy_p90_ms: 0.0032
      latency_ms: 0.003072
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
