apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-argmax-over-the-batch-fp16-tileops-cost
spec:
  workloadDigest: sha256:f7ce23a2d5abeadcaa298a64112901872db2457ff86620a03e3260b6cf735681
  flops: 0
  bytes: 8388608
  compulsoryBytes:
    read: 4194304
    written: 4194304
  dtype: fp16
  method: the sizes of its tensors
