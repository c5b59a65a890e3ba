apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x7168x4096-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:e8cebab9bf5573b53181e6da866d1d4b5f403221cbef6cb885a89f630c93ee00
  flops: 0
  bytes: 528744448
  compulsoryBytes:
    read: 470024192
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors
