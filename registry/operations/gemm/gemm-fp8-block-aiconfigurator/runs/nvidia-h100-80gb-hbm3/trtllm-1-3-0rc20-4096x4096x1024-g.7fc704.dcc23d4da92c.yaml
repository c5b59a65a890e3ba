apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-4096x4096x1024-gemm-fp8-block-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at m=4096 n=4096 k=1024
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h100_sxm/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:8c9b6754e4ca02f6bad531cf1c3bf34f0304aedd45857ca9f29eb8cb6c5f2b91
  workloadDigest: sha256:f41b10534968cd122dd2e79d34056df3146c866d174d5d5c70ba9fc0946ae92d
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 53743
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/trtllm/1.3.0rc20/gemm/fp8_block/torch_flow/m=4096 n=4096 k=1024
    metrics:
      latency_ms: 0.05374293327331543
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
