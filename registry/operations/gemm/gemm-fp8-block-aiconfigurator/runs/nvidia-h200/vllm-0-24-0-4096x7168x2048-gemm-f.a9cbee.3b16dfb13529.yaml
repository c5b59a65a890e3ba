apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-4096x7168x2048-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (DeepGEMM) at m=4096 n=7168 k=2048
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:b76973de2da25e5095b63b592fb7da72aa09b70539d13dac70f4df285ac30c41
  workloadDigest: sha256:6d5b02b94cc550a56827bb9784445bce2abe2ef42f78c396b0104dcd1db305f6
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:b7c95690ccff790682560ef6ed8743ad8b003f926227622252b5f755f87db614
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 125728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.35
  sourceNative:
    source: aiconfigurator
    externalId: h200_sxm/vllm/0.24.0/gemm/fp8_block/DeepGemmFp8BlockScaledMMKernel/m=4096 n=7168 k=2048
    metrics:
      latency_ms: 0.12572800119717917
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
