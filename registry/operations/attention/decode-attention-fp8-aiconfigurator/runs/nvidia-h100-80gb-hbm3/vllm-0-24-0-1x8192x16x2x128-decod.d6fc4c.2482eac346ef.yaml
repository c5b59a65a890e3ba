apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x8192x16x2x128-decode-attention-fp8-aiconfigurator
  title: vLLM 0.24.0 (FlashAttention 3) at batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/h100_sxm/vllm/0.24.0/generation_attention_perf.parquet
spec:
  implementationDigest: sha256:c07bfc910c25e6aa6a38209728c4f7ff4292cbef5e6afabe6f16d5cd87801c69
  workloadDigest: sha256:b0caf10772285462ce188e11a8b5a37a7da6be071a246207841753fdec629c6f
  protocolDigest: sha256:7311971652c8c6a79896b721168bfe0cb76f1cca5c84883993a006e605acf32d
  environmentDigest: sha256:2c3b445964609acd625dc132dc54a9ab45470685fc1bb670b21e78412b93cc80
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 19099
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.3
  sourceNative:
    source: aiconfigurator
    externalId: h100_sxm/vllm/0.24.0/decode/bfloat16/fp8/vllm_flash_attn_fa3/batch=1 seq_len=8192 heads=16 kv_heads=2 head_dim=128
    metrics:
      latency_ms: 0.019098666807015736
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
