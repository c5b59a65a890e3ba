apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x64x64x128x1-mamba-2-decoding-fp16-tileops-cost
spec:
  workloadDigest: sha256:2414edd9d82cfea5a63c8ecf75812ae8f66d3c9658a55cc669a07ee21cffa65a
  flops: 0
  bytes: 6332928
  compulsoryBytes:
    read: 4219392
    written: 2113536
  dtype: fp16
  method: the sizes of its tensors
