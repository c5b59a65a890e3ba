apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x2560x5120-gemm-nvfp4-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at m=64 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:19c508952dfcd40a534f69c3ed464f7bd15eb03ebc7cdd1e05aaef310c01e1b9
  workloadDigest: sha256:43db663b8a434bbc8189ba7b5352dd88bbbb3db3bf20fba8363bd279904666c7
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 9620
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.45
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/nvfp4/sglang_flashinfer_cutedsl_nvfp4/m=64 n=2560 k=5120
    metrics:
      latency_ms: 0.009619555539555019
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
