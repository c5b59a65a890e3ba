apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-softmax-llama-3-8b-attention-scores-prefill-1024-tokens-cost
spec:
  workloadDigest: sha256:bc71ba7689c76b5dc122f7de22deceb7a617424a466a3c3e5092f9d7e470e474
  flops: 167772160
  bytes: 268435456
  compulsoryBytes:
    read: 134217728
    written: 134217728
  dtype: fp32
  problem:
    operation: softmax
    axes:
      b: 32768
      h: 1024
  method: the formula 5 * rows * columns, and the sizes of the tensors that a call touches
