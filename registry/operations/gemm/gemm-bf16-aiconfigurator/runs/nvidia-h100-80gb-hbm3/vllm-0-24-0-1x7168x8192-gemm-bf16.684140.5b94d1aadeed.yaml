apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x7168x8192-gemm-bf16-aiconfigurator
  title: vLLM 0.24.0 (cuBLAS) at m=1 n=7168 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h100_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:6fec897fd9baeb11299340986ee6d198772785b23d69e5b93ee29eb2507c36a6
  workloadDigest: sha256:f37743fbc503de7c989480dfea3829f7804db31d2fd9a4496dd5f52a66b333c4
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 49669
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/vllm/0.24.0/gemm/bfloat16/torch.nn.functional.linear/m=1 n=7168 k=8192
    metrics:
      latency_ms: 0.0496693319744534
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
