apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4096x4096-sigmoid-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4096 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b989ab72376337cee51b73df5e0a5f84db0d0dfe5f4714cea88af9584302691c
  workloadDigest: sha256:53dc5d5f640983a5327331226c77bb63412c1b04970469c4b64b4f8b1c0c61ca
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_sigmoid_manifest_bench[elementwise-16M-float16]/torch-compile
    metrics:
      device_busy_ms: 0.018592
      device_busy_p10_ms: 0.018464
      device_busy_p90_ms: 0.019456
      latency_ms: 0.018592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
