apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-16x8192x3584-gemm-bf16-aiconfigurator
  title: vLLM 0.24.0 (cuBLAS) at m=16 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/b200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:6fec897fd9baeb11299340986ee6d198772785b23d69e5b93ee29eb2507c36a6
  workloadDigest: sha256:7c3903f93e94d96cf26f5125f0a0664eb48ebea6cadd1d3b8c6e86e24e1f508e
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 11457
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/vllm/0.24.0/gemm/bfloat16/torch.nn.functional.linear/m=16 n=8192 k=3584
    metrics:
      latency_ms: 0.011456888582971362
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
