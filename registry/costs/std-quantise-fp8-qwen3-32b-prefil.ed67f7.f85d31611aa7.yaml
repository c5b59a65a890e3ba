apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-qwen3-32b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:9371f8f01022029d41d00dfa33d430808227f0944273ae08ed24081910fae002
  flops: 125829120
  bytes: 125861888
  compulsoryBytes:
    read: 83886080
    written: 41975808
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
