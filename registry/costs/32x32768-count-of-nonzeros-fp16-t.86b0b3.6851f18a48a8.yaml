apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32768-count-of-nonzeros-fp16-tileops-cost
spec:
  workloadDigest: sha256:03935034ff79b2bc7c64ce40d643c6efeac179c7803234537a94cf1c6aba0e24
  flops: 0
  bytes: 2097408
  compulsoryBytes:
    read: 2097152
    written: 256
  dtype: fp16
  method: the sizes of its tensors
