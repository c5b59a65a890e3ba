apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-l2-norm-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:08d345ea9808bd78e1a5de3c32729d3706658d5d30149f6f68f3da437d10696c
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
