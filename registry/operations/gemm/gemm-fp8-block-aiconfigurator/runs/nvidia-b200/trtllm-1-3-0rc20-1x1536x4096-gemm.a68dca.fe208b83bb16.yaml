apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x1536x4096-gemm-fp8-block-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (DeepGEMM) at m=1 n=1536 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/b200_sxm/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:6e980a4a29490899ba013c11552d3df67273d912b30b99dbc15ba2973e7a0a73
  workloadDigest: sha256:2d4d7a6227829cdaa2cad244b7fe23e7060bda75d35bb406150cf500b6ba6f15
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 8750
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.45
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/trtllm/1.3.0rc20/gemm/fp8_block/deepgemm/m=1 n=1536 k=4096
    metrics:
      latency_ms: 0.008749866485595703
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
