apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-softmax-llama-3-logits-decode-batch-1-cost
spec:
  workloadDigest: sha256:ac6b9b07d7b37ac40436a03f6b2cd6701571a2da2c5ad0412b86712f363ea9fe
  flops: 641280
  bytes: 1026048
  compulsoryBytes:
    read: 513024
    written: 513024
  dtype: fp32
  problem:
    operation: softmax
    axes:
      b: 1
      h: 128256
  method: the formula 5 * rows * columns, and the sizes of the tensors that a call touches
