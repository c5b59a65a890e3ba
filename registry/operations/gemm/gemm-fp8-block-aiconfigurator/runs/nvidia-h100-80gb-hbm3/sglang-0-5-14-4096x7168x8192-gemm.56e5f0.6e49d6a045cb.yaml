apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-4096x7168x8192-gemm-fp8-block-aiconfigurator
  title: SGLang 0.5.14 (DeepGEMM) at m=4096 n=7168 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h100_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  workloadDigest: sha256:4e351c3817c66811fc1fb281c296fba0dce0016862d5e6f2b9a6646aa2b8e03e
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 361618
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/sglang/0.5.14/gemm/fp8_block/sglang_deepgemm_gemm_nt_f8f8bf16/m=4096 n=7168 k=8192
    metrics:
      latency_ms: 0.3616177770826552
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
