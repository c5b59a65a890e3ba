apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:93091f371abafd5d40c5ebef42b2bcde191bd19234d51bb496829206ad2585cb
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
