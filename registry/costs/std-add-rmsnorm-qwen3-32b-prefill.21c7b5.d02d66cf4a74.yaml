apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-qwen3-32b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:386a9a1eff67c9a6db2ace1248ba09c2fea4259fbaee05363b91b0a1d95ac989
  flops: 209715200
  bytes: 335554560
  compulsoryBytes:
    read: 167782400
    written: 167772160
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
