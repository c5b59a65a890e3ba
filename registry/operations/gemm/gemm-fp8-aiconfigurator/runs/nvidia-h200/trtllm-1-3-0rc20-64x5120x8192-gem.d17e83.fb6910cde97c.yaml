apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-64x5120x8192-gemm-fp8-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (cuBLAS) at m=64 n=5120 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h200_sxm/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:68250a148e40cdb6e275f6ccd7559f22ae83fd92269a0e11bb693632d0596435
  workloadDigest: sha256:b4c1bc384f792e9ad9c0292670b79b568ad977ae42fca13057faa0051bfb6160
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 24920
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/trtllm/1.3.0rc20/gemm/fp8/torch_flow/m=64 n=5120 k=8192
    metrics:
      latency_ms: 0.024919999142487843
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
