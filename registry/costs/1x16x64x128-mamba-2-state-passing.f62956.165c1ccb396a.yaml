apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x64x128-mamba-2-state-passing-with-initial-states-bf16-tileops-cost
spec:
  workloadDigest: sha256:3258281dc3b8325c6d69467432bb75a4900a4b68aea875ca9f18cb4c085c26f6
  flops: 0
  bytes: 856064
  compulsoryBytes:
    read: 299008
    written: 557056
  dtype: bf16
  method: the sizes of its tensors
