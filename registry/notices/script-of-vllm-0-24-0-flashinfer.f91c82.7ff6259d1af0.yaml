apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-tensorrt-llm-kernels-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:2bb60855e055d4c7600694a707f7ea17a5e44d64130d0163dd8200e36facd3bc
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
