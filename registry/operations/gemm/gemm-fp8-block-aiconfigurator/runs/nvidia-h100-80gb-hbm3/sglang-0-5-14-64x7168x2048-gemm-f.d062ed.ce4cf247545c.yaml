apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x7168x2048-gemm-fp8-block-aiconfigurator
  title: SGLang 0.5.14 (DeepGEMM) at m=64 n=7168 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h100_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  workloadDigest: sha256:bf22b9b6acc86a47e024b83e3cadac3da9e5790f578de318b233b91fe29a04f0
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 10276
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/sglang/0.5.14/gemm/fp8_block/sglang_deepgemm_gemm_nt_f8f8bf16/m=64 n=7168 k=2048
    metrics:
      latency_ms: 0.010275555153687796
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
