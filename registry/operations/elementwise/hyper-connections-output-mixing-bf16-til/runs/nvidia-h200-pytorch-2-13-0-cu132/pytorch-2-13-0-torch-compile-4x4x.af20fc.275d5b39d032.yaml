apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x4x2560-hyper-connections-output-mixing-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=4 streams=4 hidden=2560
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:81c3d8fba55e4f6c045724ab38bca468f82ab7b8c8b61752084b5c48a7053ab2
  workloadDigest: sha256:0952b6efc2d6c961343598be7857ead92cccdc335e4c729f62cedf687576d346
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:02:25.408274Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.11
  sourceNative:
    source: tileops
    externalId: test_mhc_post_bench[post-large-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.001696
      device_busy_p10_ms: 0.001632
      device_busy_p90_ms: 0.001792
      latency_ms: 0.001696
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
