apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-4096x2560x5120-gemm-fp8-aiconfigurator
  title: SGLang 0.5.14 (CUTLASS) at m=4096 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/h200_sxm/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d131e6ec638ea5453d937a624f8e3882602ed4648df1e53ddd0c735c902de529
  workloadDigest: sha256:1c2189cf4b440fbddcc64b15bc246ef2b24c48317a054883d41611709a751131
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 98240
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/sglang/0.5.14/gemm/fp8/sglang_sgl_kernel_fp8_scaled_mm/m=4096 n=2560 k=5120
    metrics:
      latency_ms: 0.09823999802271526
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
