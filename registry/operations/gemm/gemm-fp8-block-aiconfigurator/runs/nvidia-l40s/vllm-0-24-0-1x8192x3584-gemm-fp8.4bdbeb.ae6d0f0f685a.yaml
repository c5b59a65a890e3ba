apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x3584-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (Triton) at m=1 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:c4b07cefbd7a1168f9ddf5e60d8a22de2fe2cac4de0e306e819ea93641cd5017
  workloadDigest: sha256:4fbecb4d1f4f21e6883ac2d30ff3997ba440ca5d0b62b1f7607329a9d0c98522
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 322389
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/gemm/fp8_block/TritonFp8BlockScaledMMKernel/m=1 n=8192 k=3584
    metrics:
      latency_ms: 0.32238932450612384
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
