apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x1x128-rope-forward-llama-3-1-scaling-bf16-tileops-cost
spec:
  workloadDigest: sha256:5537f26dbb06569ea2613c52283f0df413dfd7e056840d35f1e51ce0aa0b959b
  flops: 0
  bytes: 4194304
  compulsoryBytes:
    read: 2097152
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors
