apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-8192x64-quantisation-to-fp8-by-row-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=8192 columns=64
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:36800f229f0567c8308764626ca7a127c7cce9e1f26194846141f7ec202465f2
  workloadDigest: sha256:c74c77e8611205cd3d96875c52954b7768349705c622a14dd91e4dda35e2ac86
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 6688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-8k-d64-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.006688
      device_busy_p10_ms: 0.006656
      device_busy_p90_ms: 0.00672
      latency_ms: 0.006688
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
