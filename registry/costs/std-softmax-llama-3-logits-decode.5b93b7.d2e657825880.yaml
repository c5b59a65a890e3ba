apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-softmax-llama-3-logits-decode-batch-64-cost
spec:
  workloadDigest: sha256:b2efdbe8c75064e24a6ba526e406f9b17617d62a7320f6fdd6ab0acefc5e0898
  flops: 41041920
  bytes: 65667072
  compulsoryBytes:
    read: 32833536
    written: 32833536
  dtype: fp32
  problem:
    operation: softmax
    axes:
      b: 64
      h: 128256
  method: the formula 5 * rows * columns, and the sizes of the tensors that a call touches
