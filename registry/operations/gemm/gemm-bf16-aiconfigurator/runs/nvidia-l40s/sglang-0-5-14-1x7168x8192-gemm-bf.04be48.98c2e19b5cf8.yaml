apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-1x7168x8192-gemm-bf16-aiconfigurator
  title: SGLang 0.5.14 (cuBLAS) at m=1 n=7168 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  workloadDigest: sha256:f37743fbc503de7c989480dfea3829f7804db31d2fd9a4496dd5f52a66b333c4
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 179484
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.25
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/gemm/bfloat16/sglang_torch_linear/m=1 n=7168 k=8192
    metrics:
      latency_ms: 0.17948444684346518
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
