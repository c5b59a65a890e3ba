apiVersion: kledger/v1
kind: Amendment
metadata:
  name: script-of-vllm-0-24-0-flashinfer-tensorrt-llm-kernels-decode-attention-fp8-aiconfigurator
spec:
  target: sha256:5a885f085c626c2380e5839d132487d70b78a93068c1cd62c7625644601d6c4f
  url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/collector/vllm/collect_attn.py#L78-L364
  issuedAt: '2026-12-31T02:00:00Z'
