apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-10-flashattention-3-decode-attention-bf16-aiconfigurator
spec:
  target: sha256:dff4337424e3b5abaa041fecff7359c5e6b8bd7501fd86f21239c8e049b47e79
  url: https://github.com/ai-dynamo/aiconfigurator/blob/cb4d907c7c5525ed1523eb527b7433350348b4b8/collector/sglang/collect_attn.py#L281-L540
  issuedAt: '2026-12-31T02:01:00Z'
