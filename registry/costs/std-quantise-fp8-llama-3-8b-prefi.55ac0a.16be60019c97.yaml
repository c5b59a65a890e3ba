apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:484726b62f56e5d0af29b9080e1b713388c2c321445ccc2dd9860b478aa9ce04
  flops: 100663296
  bytes: 100696064
  compulsoryBytes:
    read: 67108864
    written: 33587200
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
