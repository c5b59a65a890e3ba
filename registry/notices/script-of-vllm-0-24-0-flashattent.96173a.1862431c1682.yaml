apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashattention-3-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:3eff537b31232edabc1260fbf63d3aab8fe661b0d81ff2f48564466a365518cf
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
