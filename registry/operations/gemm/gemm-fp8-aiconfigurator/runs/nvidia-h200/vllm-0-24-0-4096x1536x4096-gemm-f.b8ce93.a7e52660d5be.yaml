apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-4096x1536x4096-gemm-fp8-aiconfigurator
  title: vLLM 0.24.0 (CUTLASS) at m=4096 n=1536 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:213a9edc2ffd9ee6a143af5d6e4484048e3033b24a22a4dc1709c7054379f209
  workloadDigest: sha256:bab1e80411dd5e9e19be2e850e59271b4a4007ba53c81d3d86d4f33837d64997
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 83314
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/vllm/0.24.0/gemm/fp8/CutlassFP8ScaledMMLinearKernel/m=4096 n=1536 k=4096
    metrics:
      latency_ms: 0.0833137763871087
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
