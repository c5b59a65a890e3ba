apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-1x16384-rms-norm-forward-bf16-tileops
  title: vLLM 0.27.1 at tokens=1 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:dda750f1f3657d4132c1053c5fca61a52c53b1ce6eff3744267a93b60e79dc59
  workloadDigest: sha256:0e7e740ebb26caae2732bd6fbe534e4f4ce5223d870f332672050b23b6fb192a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4320
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-405b-decode-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.00432
      device_busy_p10_ms: 0.00416
      device_busy_p90_ms: 0.004512
      latency_ms: 0.00432
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
