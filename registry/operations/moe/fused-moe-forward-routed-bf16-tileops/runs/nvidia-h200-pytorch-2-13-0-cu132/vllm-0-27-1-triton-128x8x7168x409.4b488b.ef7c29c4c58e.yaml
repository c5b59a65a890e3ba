apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-triton-128x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops
  title: vLLM 0.27.1 (Triton) at experts=128 top_k=8 hidden=7168 tokens=4096 intermediate=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e2114a975afe18c0412ad5d9504c0455a237a8920e65c941a377fa0ccacb4dd9
  workloadDigest: sha256:c180866bd556b0e543db5d2916652331efa04a7b0261b677875017dd22cdecf5
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:17.027636Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 14
    latencyNs:
      median: 7107580
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_experts_nopad_bench[qwen3-235b-prefill-bfloat16]/vllm-triton
    metrics:
      device_busy_ms: 7.10758
      device_busy_p10_ms: 7.05596
      device_busy_p90_ms: 7.14582
      latency_ms: 7.17626
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
