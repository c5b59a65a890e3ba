apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x8192x7168-gemm-fp8-block-aiconfigurator
  title: SGLang 0.5.14 (DeepGEMM) at m=64 n=8192 k=7168
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  workloadDigest: sha256:526b8f786e7c818b3f02c5895c5baaf661bdb2115e18864f975218b21e3c5f9a
  protocolDigest: sha256:2d82233f14e40dcaddeb7f31513aa210200fb8bfd252aef19c81150cccf1a521
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 30831
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/fp8_block/sglang_deepgemm_gemm_nt_f8f8bf16/m=64 n=8192 k=7168
    metrics:
      latency_ms: 0.030831111801995173
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
