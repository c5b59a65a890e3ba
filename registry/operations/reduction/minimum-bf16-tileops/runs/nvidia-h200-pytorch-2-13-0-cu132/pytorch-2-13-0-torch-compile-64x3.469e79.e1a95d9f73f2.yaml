apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-64x32768-minimum-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=64 columns=32768
  description: With the gaps between its launches, a call from Python took 10.6 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:29449cbf6a907c2c4f4d687110a2546b81fd201d2a35f2ea17d334d57271f573
  workloadDigest: sha256:ccf2c44769092eb8d330d93ac51c87c7303ff57cd8df26d931cfca048ae97cc5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4672
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amin_bench[long-seq-reduce-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.004672
      device_busy_p10_ms: 0.004576
      device_busy_p90_ms: 0.0048
      latency_ms: 0.010592
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
