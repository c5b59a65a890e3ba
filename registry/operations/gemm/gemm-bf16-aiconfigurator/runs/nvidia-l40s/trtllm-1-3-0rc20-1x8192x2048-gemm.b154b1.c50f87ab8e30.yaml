apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x8192x2048-gemm-bf16-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (cuBLAS) at m=1 n=8192 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:707e3a7fb80b3bbc786ed57558daffbb85a502740b29c249aa10128b2094bf50
  workloadDigest: sha256:5adf99a0557f224c4af5b4fd632229273b6fa0f7934824a52d8a022d539d92ae
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 43292
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.85
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/gemm/bfloat16/torch_flow/m=1 n=8192 k=2048
    metrics:
      latency_ms: 0.04329244295756022
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
