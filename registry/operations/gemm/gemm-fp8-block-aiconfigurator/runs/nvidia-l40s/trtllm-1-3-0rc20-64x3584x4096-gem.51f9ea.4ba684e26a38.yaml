apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x3584x4096-gemm-fp8-block-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at m=64 n=3584 k=4096
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/l40s/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:8c9b6754e4ca02f6bad531cf1c3bf34f0304aedd45857ca9f29eb8cb6c5f2b91
  workloadDigest: sha256:3d34c36cb618a6443dd3b7b3d12a67b0a8657060de897459dc7a6f681ac392bf
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 17067
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 1.4
  sourceNative:
    source: aiconfigurator
    externalId: l40s/trtllm/1.3.0rc20/gemm/fp8_block/torch_flow/m=64 n=3584 k=4096
    metrics:
      latency_ms: 0.017066667477289833
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
