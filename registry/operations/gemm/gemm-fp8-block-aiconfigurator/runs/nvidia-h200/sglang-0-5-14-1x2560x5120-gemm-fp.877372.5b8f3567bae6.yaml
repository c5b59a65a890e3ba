apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x2560x5120-gemm-fp8-block-aiconfigurator
  title: SGLang 0.5.14 (DeepGEMM) at m=1 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:66ca7b044f05faaa251f2be2e78849b40a0457167046267e7665fbad009f26b7
  workloadDigest: sha256:c6499cfe03324c279b65f7e20fdc1f7d7611984d8903cc6b3ef5a2f5f0b8bfdc
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 12201
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/sglang/0.5.14/gemm/fp8_block/sglang_deepgemm_gemm_nt_f8f8bf16/m=1 n=2560 k=5120
    metrics:
      latency_ms: 0.012200888660218982
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
