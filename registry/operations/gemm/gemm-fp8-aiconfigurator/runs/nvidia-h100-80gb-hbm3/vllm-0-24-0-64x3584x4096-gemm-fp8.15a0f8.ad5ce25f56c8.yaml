apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x3584x4096-gemm-fp8-aiconfigurator
  title: vLLM 0.24.0 (CUTLASS) at m=64 n=3584 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h100_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:213a9edc2ffd9ee6a143af5d6e4484048e3033b24a22a4dc1709c7054379f209
  workloadDigest: sha256:44bbc7ca8658ac7a8a13f2a331e9829da9b32552cc6747b67c12312ca1347067
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 11453
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/vllm/0.24.0/gemm/fp8/CutlassFP8ScaledMMLinearKernel/m=64 n=3584 k=4096
    metrics:
      latency_ms: 0.01145333300034205
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
