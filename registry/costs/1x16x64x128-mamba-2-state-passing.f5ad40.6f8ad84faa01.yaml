apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x64x128-mamba-2-state-passing-with-initial-states-fp16-tileops-cost
spec:
  workloadDigest: sha256:91f65572ab56d2bf6fa7ba576f9db07cf23de683d48d10fb92ee66c1d930056d
  flops: 0
  bytes: 856064
  compulsoryBytes:
    read: 299008
    written: 557056
  dtype: fp16
  method: the sizes of its tensors
