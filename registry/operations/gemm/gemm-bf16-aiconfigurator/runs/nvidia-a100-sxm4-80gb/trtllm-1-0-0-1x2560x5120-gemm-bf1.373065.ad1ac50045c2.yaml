apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-0-0-1x2560x5120-gemm-bf16-aiconfigurator
  title: TensorRT-LLM 1.0.0 (cuBLAS) at m=1 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/f93be4aea4512a8b93fd16261f63540e6e3d560e/src/aiconfigurator/systems/data/a100_sxm/trtllm/1.0.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:b134685e290e0f9beae4d21ca65190bcd76d67ab7c33f54a9fcae02bc343c2c7
  workloadDigest: sha256:afdc947fae83b5e01cc026c05e913440091f46f935166ab0af625ed1510420ef
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:90162f131563343a978541b93552cacf8c5a54e42821bc54ecbf31589787713a
  observedAt: '2025-10-13T23:31:30Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 21572
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: a100_sxm/trtllm/1.0.0/gemm/bfloat16/torch_flow/m=1 n=2560 k=5120
    metrics:
      latency_ms: 0.021572266022364298
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e46d9089ffe4f5dd62c46914489c55b6dfdbc903
