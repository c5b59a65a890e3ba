apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-softmax-qwen3-logits-decode-batch-256-cost
spec:
  workloadDigest: sha256:701887bc3b17dc188d0012e4f6e3c76a627e3ea904511035791c87457da55cc0
  flops: 194478080
  bytes: 311164928
  compulsoryBytes:
    read: 155582464
    written: 155582464
  dtype: fp32
  problem:
    operation: softmax
    axes:
      b: 256
      h: 151936
  method: the formula 5 * rows * columns, and the sizes of the tensors that a call touches
