apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x8192x1024-gemm-nvfp4-aiconfigurator
  title: SGLang 0.5.14 (FlashInfer) at m=1 n=8192 k=1024
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/b200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:19c508952dfcd40a534f69c3ed464f7bd15eb03ebc7cdd1e05aaef310c01e1b9
  workloadDigest: sha256:489221884e516db3812622143ddf1e77e95f695d61d43bfd5a3ce426d61607bb
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 5288
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.45
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/sglang/0.5.14/gemm/nvfp4/sglang_flashinfer_cutedsl_nvfp4/m=1 n=8192 k=1024
    metrics:
      latency_ms: 0.0052879999081293745
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
