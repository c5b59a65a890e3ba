apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x3072x1536-gemm-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (cuBLAS) at m=64 n=3072 k=1536
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/b200_sxm/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:68250a148e40cdb6e275f6ccd7559f22ae83fd92269a0e11bb693632d0596435
  workloadDigest: sha256:977f4d5e2b62228df44e2844a7cb2f5c8cf6846a508b9bc66d44b32d5fba7dad
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 16022
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/trtllm/1.3.0rc20/gemm/fp8/torch_flow/m=64 n=3072 k=1536
    metrics:
      latency_ms: 0.01602240006128947
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
