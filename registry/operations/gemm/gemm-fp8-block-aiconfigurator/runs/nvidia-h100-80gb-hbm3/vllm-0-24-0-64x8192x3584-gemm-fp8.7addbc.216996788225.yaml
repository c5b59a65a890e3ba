apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x8192x3584-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (DeepGEMM) at m=64 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h100_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:b76973de2da25e5095b63b592fb7da72aa09b70539d13dac70f4df285ac30c41
  workloadDigest: sha256:de26f5e8a0ab00b8fbf733d2761d93ed3ea5cd2f6f9dee2dda488f4a99a6fca5
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 91765
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.2
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/vllm/0.24.0/gemm/fp8_block/DeepGemmFp8BlockScaledMMKernel/m=64 n=8192 k=3584
    metrics:
      latency_ms: 0.09176533420880635
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
