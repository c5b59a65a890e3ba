apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-prefill-llama-3-8b-prefill-8-prompts-of-1024-cost
spec:
  workloadDigest: sha256:710f18c46d54cde96e6cac4f80f201c0584008fb889b13f34078af5c88ec3f4f
  flops: 68786585600
  bytes: 167772160
  compulsoryBytes:
    read: 100663296
    written: 67108864
  dtype: bf16
  problem:
    operation: attention
    axes:
      b: 8
      heads: 32
      s: 1024
      d: 128
      kvheads: 8
      causal: 1
  method: the formula 2 * batch * heads * head_dim * seq * (seq + 1), and the sizes of the tensors that a call touches
