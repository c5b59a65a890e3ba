apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-14-0-flashattention-decode-attention-fp16-aiconfigurator
spec:
  target: sha256:180a79bc8556b2e3f5f7f0207ade87ff64361b7c0d9b572ac9530690cdc9925d
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e/collector/vllm/collect_attn.py#L72-L376
  issuedAt: '2026-12-31T02:00:00Z'
