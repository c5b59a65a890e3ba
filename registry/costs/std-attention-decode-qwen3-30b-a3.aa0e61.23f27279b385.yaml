apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-decode-qwen3-30b-a3b-decode-batch-8-context-32768-cost
spec:
  workloadDigest: sha256:19eacec1b731b99c084d53b0ff41d559bbf72ff4e17f9ddcd739d65c691752ce
  flops: 3302293504
  bytes: 412921888
  compulsoryBytes:
    read: 412852256
    written: 65536
  dtype: bf16
  method: the formula 4 * cached * heads * head_dim, and the sizes of the tensors that a call touches
