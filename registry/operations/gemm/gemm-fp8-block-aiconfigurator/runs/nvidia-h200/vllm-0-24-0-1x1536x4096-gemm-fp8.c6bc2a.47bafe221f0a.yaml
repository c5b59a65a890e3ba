apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x1536x4096-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer) at m=1 n=1536 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:2864434d058a9d61d1f0fa26405a16989aa7e81094e60b1fda35cc9ec67c5377
  workloadDigest: sha256:2d4d7a6227829cdaa2cad244b7fe23e7060bda75d35bb406150cf500b6ba6f15
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 60389
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/vllm/0.24.0/gemm/fp8_block/FlashInferFp8BlockScaledMMKernel/m=1 n=1536 k=4096
    metrics:
      latency_ms: 0.06038933495680491
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
