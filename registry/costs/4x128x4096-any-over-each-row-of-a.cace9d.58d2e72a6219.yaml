apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-any-over-each-row-of-all-batches-bool-tileops-cost
spec:
  workloadDigest: sha256:a41fff981bb7faf574dea689d3f75a42003d2349c3b0acfe90904b95be180cf4
  flops: 0
  bytes: 2097280
  compulsoryBytes:
    read: 2097152
    written: 128
  dtype: bool
  method: the sizes of its tensors
