apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-prefill-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:733c42594290bd35ad46aa2f469e7db224f0aee430bc19858e8905a9e45e91ba
  flops: 4259840
  bytes: 196608
  compulsoryBytes:
    read: 131072
    written: 65536
  dtype: bf16
  problem:
    operation: attention
    axes:
      b: 2
      heads: 4
      s: 64
      d: 64
      kvheads: 2
      causal: 1
  method: the formula 2 * batch * heads * head_dim * seq * (seq + 1), and the sizes of the tensors that a call touches
