apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-4096x2560x5120-gemm-fp8-aiconfigurator
  title: vLLM 0.24.0 (CUTLASS) at m=4096 n=2560 k=5120
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h100_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:213a9edc2ffd9ee6a143af5d6e4484048e3033b24a22a4dc1709c7054379f209
  workloadDigest: sha256:1c2189cf4b440fbddcc64b15bc246ef2b24c48317a054883d41611709a751131
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 137036
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/vllm/0.24.0/gemm/fp8/CutlassFP8ScaledMMLinearKernel/m=4096 n=2560 k=5120
    metrics:
      latency_ms: 0.13703644275665283
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
