apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-0-0-1x1536x4096-gemm-bf16-aiconfigurator
  title: TensorRT-LLM 1.0.0 (cuBLAS) at m=1 n=1536 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/trtllm/1.0.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:b134685e290e0f9beae4d21ca65190bcd76d67ab7c33f54a9fcae02bc343c2c7
  workloadDigest: sha256:b913823d9374b4b9d98d1a927e33c42a79014f55534533bdbffcdf59592ff0d3
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2025-10-13T23:31:30Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 14711
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/trtllm/1.0.0/gemm/bfloat16/torch_flow/m=1 n=1536 k=4096
    metrics:
      latency_ms: 0.014711466431617738
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e46d9089ffe4f5dd62c46914489c55b6dfdbc903
