apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-sglang-0-5-14-flashinfer-prefill-attention-bf16-aiconfigurator
spec:
  target: sha256:3f36115c81e20acadc44db687be9b44dbe5094f2b043130911b7f7ac33739f11
  url: https://github.com/ai-dynamo/aiconfigurator/blob/e23be5a79438356de7d8ff9cd4bec38ccb1f4670/collector/sglang/collect_attn.py#L366-L720
  issuedAt: '2026-12-31T02:00:00Z'
