apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x5120x8192-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (DeepGEMM) at m=64 n=5120 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:b76973de2da25e5095b63b592fb7da72aa09b70539d13dac70f4df285ac30c41
  workloadDigest: sha256:ab9077705b67ebefce3fa6792afecae3aa5da7d5e25e03250aadd6bd57e518f7
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 84896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/vllm/0.24.0/gemm/fp8_block/DeepGemmFp8BlockScaledMMKernel/m=64 n=5120 k=8192
    metrics:
      latency_ms: 0.08489599823951721
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
