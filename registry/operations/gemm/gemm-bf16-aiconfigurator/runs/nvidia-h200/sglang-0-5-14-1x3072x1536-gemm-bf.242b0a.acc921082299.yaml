apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x3072x1536-gemm-bf16-aiconfigurator
  title: SGLang 0.5.14 (cuBLAS) at m=1 n=3072 k=1536
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  workloadDigest: sha256:f055e920012dc0ab19c7a9eb4288190deefab32c60ef1ab406cdc8a39795275d
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 6828
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/sglang/0.5.14/gemm/bfloat16/sglang_torch_linear/m=1 n=3072 k=1536
    metrics:
      latency_ms: 0.006827555596828461
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
