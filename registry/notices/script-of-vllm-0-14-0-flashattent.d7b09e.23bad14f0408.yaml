apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-14-0-flashattention-prefill-attention-fp16-aiconfigurator
spec:
  target: sha256:2f68b97ef46253f88f0cda926324b8e1656901714c61e56af88fc18bbd2eb637
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d1f7bf26b8513f3b37c75e0ecd23d8b32ca2cf0e/collector/vllm/collect_attn.py#L72-L376
  issuedAt: '2026-12-31T02:00:00Z'
