apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x2048x4096-gemm-bf16-aiconfigurator
  title: SGLang 0.5.14 (cuBLAS) at m=64 n=2048 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h100_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  workloadDigest: sha256:e38e5593bf7c9c90fe0b0bc3d5559ca0e4fe819226f5750f75b79e117594de26
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 11228
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/sglang/0.5.14/gemm/bfloat16/sglang_torch_linear/m=64 n=2048 k=4096
    metrics:
      latency_ms: 0.011227555572986603
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
