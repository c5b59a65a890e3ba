apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-prefill-llama-3-8b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:20730b560848b82d852710939bd556343bf85851d24b2e9fa5d22aeacc021224
  flops: 549822922752
  bytes: 167772160
  compulsoryBytes:
    read: 100663296
    written: 67108864
  dtype: bf16
  problem:
    operation: attention
    axes:
      b: 1
      heads: 32
      s: 8192
      d: 128
      kvheads: 8
      causal: 1
  method: the formula 2 * batch * heads * head_dim * seq * (seq + 1), and the sizes of the tensors that a call touches
