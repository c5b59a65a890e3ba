apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x16384-rms-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=1 hidden=16384
  description: With the gaps between its launches, a call from Python took 35.4 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:917ca5e1eab67ac43a2776d91b615885a8707c66b76c1ec4031ae21e4a4afc0d
  workloadDigest: sha256:0e7e740ebb26caae2732bd6fbe534e4f4ce5223d870f332672050b23b6fb192a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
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
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-405b-decode-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.004672
      device_busy_p10_ms: 0.00448
      device_busy_p90_ms: 0.004896
      latency_ms: 0.0353765
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
