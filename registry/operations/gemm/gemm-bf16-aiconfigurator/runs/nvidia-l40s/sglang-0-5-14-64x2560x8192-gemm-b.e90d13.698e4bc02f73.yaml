apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: sglang-0-5-14-64x2560x8192-gemm-bf16-aiconfigurator
  title: SGLang 0.5.14 (cuBLAS) at m=64 n=2560 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/src/aiconfigurator/systems/data/l40s/sglang/0.5.14/gemm_perf.parquet
spec:
  implementationDigest: sha256:d19010b8d1a4f3a5927abb69155f7d65f04dd37bca7306efdefdcdb700bc91c9
  workloadDigest: sha256:f0c6e543af01b606ecfcd9636c11f1e97acf00182d0c3eee84a16dfb549b5826
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T13:39:18Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 77255
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.85
  sourceNative:
    source: aiconfigurator
    externalId: l40s/sglang/0.5.14/gemm/bfloat16/sglang_torch_linear/m=64 n=2560 k=8192
    metrics:
      latency_ms: 0.07725510994593303
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: e23be5a79438356de7d8ff9cd4bec38ccb1f4670
