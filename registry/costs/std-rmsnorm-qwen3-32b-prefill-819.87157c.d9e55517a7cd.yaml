apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-qwen3-32b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:ab186ca63ada570add85214887f3e715bd9bf826d04834a027a2ad62c0cb85f4
  flops: 167772160
  bytes: 167782400
  compulsoryBytes:
    read: 83896320
    written: 83886080
  dtype: bf16
  problem:
    operation: rmsnorm
    axes:
      b: 8192
      h: 5120
  method: the formula 4 * tokens * hidden, and the sizes of the tensors that a call touches
