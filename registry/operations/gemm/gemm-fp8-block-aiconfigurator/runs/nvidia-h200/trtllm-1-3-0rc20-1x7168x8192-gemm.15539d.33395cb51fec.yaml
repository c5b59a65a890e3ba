apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: trtllm-1-3-0rc20-1x7168x8192-gemm-fp8-block-aiconfigurator
  title: TensorRT-LLM 1.3.0rc20 (built-in kernel) at m=1 n=7168 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/dec5f4cd21b7a91c19fa3d23eb70988f3965fd47/aic-core/src/aiconfigurator_core/systems/data/h200_sxm/gemm/trtllm/1.3.0rc20/gemm_perf.parquet
spec:
  implementationDigest: sha256:8c9b6754e4ca02f6bad531cf1c3bf34f0304aedd45857ca9f29eb8cb6c5f2b91
  workloadDigest: sha256:54cc2027b21289548d704e873d7044ffd13a96456a1fdb39f1fa1c7e077f172a
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-08-03T10:35:00Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 21397
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/trtllm/1.3.0rc20/gemm/fp8_block/torch_flow/m=1 n=7168 k=8192
    metrics:
      latency_ms: 0.021397332350413006
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: dec5f4cd21b7a91c19fa3d23eb70988f3965fd47
