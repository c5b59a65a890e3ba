apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x2048x4096-gemm-bf16-aiconfigurator
  title: vLLM 0.24.0 (cuBLAS) at m=64 n=2048 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:6fec897fd9baeb11299340986ee6d198772785b23d69e5b93ee29eb2507c36a6
  workloadDigest: sha256:e38e5593bf7c9c90fe0b0bc3d5559ca0e4fe819226f5750f75b79e117594de26
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 24143
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/gemm/bfloat16/torch.nn.functional.linear/m=64 n=2048 k=4096
    metrics:
      latency_ms: 0.024143111374643113
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
