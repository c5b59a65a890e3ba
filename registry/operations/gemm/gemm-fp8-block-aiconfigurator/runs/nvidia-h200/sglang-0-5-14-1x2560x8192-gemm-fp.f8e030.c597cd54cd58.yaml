apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x2560x8192-gemm-fp8-block-aiconfigurator
  title: SGLang 0.5.14 (DeepGEMM) at m=1 n=2560 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  workloadDigest: sha256:908227b7455731e0abad6f2bce68370b9555ca03cf88c36959458da260c5c5b0
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 17228
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/sglang/0.5.14/gemm/fp8_block/sglang_deepgemm_gemm_nt_f8f8bf16/m=1 n=2560 k=8192
    metrics:
      latency_ms: 0.017228444417317707
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
