apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x28672-geglu-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=1 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1677dc926b9426f95a3887acc349afc00670c624f9773e38e9ecf7f1d3c7981e
  workloadDigest: sha256:37e288e0afbecbe697d951ac77fd965ab622a880972ac08cafcfcf22a12fa84f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1472
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.22
  sourceNative:
    source: tileops
    externalId: test_gelu_and_mul_bench[ffn-gelu-decode-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.001472
      device_busy_p10_ms: 0.001408
      device_busy_p90_ms: 0.001728
      latency_ms: 0.001472
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
