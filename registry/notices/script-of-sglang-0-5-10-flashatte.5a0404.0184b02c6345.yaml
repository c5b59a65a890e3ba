apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-flashattention-3-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:3f9c8c91f69ebe7976b00a19517735d832d783c4ad5b01bf06f38a887f045a76
  url: https://github.com/ai-dynamo/aiconfigurator/blob/feebdae3de38d14864dd6b0df5841a49d50df88d/collector/sglang/collect_attn.py#L275-L534
  issuedAt: '2026-12-31T02:00:00Z'
