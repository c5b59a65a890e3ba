apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-flashattention-3-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:3f9c8c91f69ebe7976b00a19517735d832d783c4ad5b01bf06f38a887f045a76
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_attn.py#L281-L540
  issuedAt: '2026-12-31T02:01:00Z'
