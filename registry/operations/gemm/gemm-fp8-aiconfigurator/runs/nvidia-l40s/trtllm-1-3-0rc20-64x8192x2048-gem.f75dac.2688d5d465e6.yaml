apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x8192x2048-gemm-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (cuBLAS) at m=64 n=8192 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:68250a148e40cdb6e275f6ccd7559f22ae83fd92269a0e11bb693632d0596435
  workloadDigest: sha256:7e74814e9f07d1cb001d01a82adbe4fbe4cff8fc6610a7fd1c8a7ffc965dbaa4
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 23518
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/gemm/fp8/torch_flow/m=64 n=8192 k=2048
    metrics:
      latency_ms: 0.023517866929372154
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
