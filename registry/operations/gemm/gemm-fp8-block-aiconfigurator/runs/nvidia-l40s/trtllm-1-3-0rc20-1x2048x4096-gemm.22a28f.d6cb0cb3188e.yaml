apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x2048x4096-gemm-fp8-block-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at m=1 n=2048 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:8c9b6754e4ca02f6bad531cf1c3bf34f0304aedd45857ca9f29eb8cb6c5f2b91
  workloadDigest: sha256:903ea09a886c72f1a5c03e0af7c7374657a7480576f306ea950aaa57d2cb970b
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 15838
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/gemm/fp8_block/torch_flow/m=1 n=2048 k=4096
    metrics:
      latency_ms: 0.015837867061297098
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
