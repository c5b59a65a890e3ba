apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-prefill-llama-3-70b-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:dec9026165cfd84eb53bc3a2a5b3a0ced75ac0fa81d9aab7751f89594575e807
  flops: 274945015808
  bytes: 150994944
  compulsoryBytes:
    read: 83886080
    written: 67108864
  dtype: bf16
  problem:
    operation: attention
    axes:
      b: 1
      heads: 64
      s: 4096
      d: 128
      kvheads: 8
      causal: 1
  method: the formula 2 * batch * heads * head_dim * seq * (seq + 1), and the sizes of the tensors that a call touches
