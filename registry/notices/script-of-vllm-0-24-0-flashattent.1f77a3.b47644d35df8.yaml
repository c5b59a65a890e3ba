apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashattention-3-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:8a1ad9d3109e8a817d223628c7c73707796f5e03b3efb6071b9e827730457569
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
