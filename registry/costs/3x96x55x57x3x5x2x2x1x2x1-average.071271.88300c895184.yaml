apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 3x96x55x57x3x5x2x2x1x2x1-average-pooling-2d-count-include-pad-false-divisor-override-7-bf16-tileops-cost
spec:
  workloadDigest: sha256:06e44d93d1a9f2fe1611d1dae1acfbb78e8580b15e7997b9b451fae0bbec646f
  flops: 0
  bytes: 2273472
  compulsoryBytes:
    read: 1805760
    written: 467712
  dtype: bf16
  method: the sizes of its tensors
