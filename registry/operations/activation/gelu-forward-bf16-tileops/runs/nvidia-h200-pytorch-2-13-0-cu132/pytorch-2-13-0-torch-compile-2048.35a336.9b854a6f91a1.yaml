apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x14336-gelu-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=14336
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:64dbc6acee1571ee366946b1e988d1645ccddc256c053fff80a5cb04f9a15295
  workloadDigest: sha256:1a32521a29b3e4fd727629ed8ef6b788255bdada87a906267e6c517bed22b552
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 55840
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_manifest_bench[llama-8b-ffn-prefill-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.05584
      device_busy_p10_ms: 0.055488
      device_busy_p90_ms: 0.056225
      latency_ms: 0.05584
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
