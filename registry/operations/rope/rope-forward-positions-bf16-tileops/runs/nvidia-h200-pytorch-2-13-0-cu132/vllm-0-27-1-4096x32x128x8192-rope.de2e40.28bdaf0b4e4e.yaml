apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-4096x32x128x8192-rope-forward-positions-bf16-tileops
  title: vLLM 0.27.1 at tokens=4096 heads=32 head_dim=128 context=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4b859b8b3fc6a66b70e3a99d2a879cbd70b9e4fa0f7b00963ac9b2edb3b98c77
  workloadDigest: sha256:176c7e2800dc5f9b6679597115ac985c237ce1b39d2423b00522bb445056fadf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 44672
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rope_neox_position_ids_bench[position-ids-s4k-h32-d128-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.044672
      device_busy_p10_ms: 0.044128
      device_busy_p90_ms: 0.04528
      latency_ms: 0.044672
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
