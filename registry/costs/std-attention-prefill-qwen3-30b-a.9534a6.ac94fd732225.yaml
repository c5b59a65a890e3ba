apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-prefill-qwen3-30b-a3b-prefill-2-prompts-of-4096-cost
spec:
  workloadDigest: sha256:6d5754252ff45572dce8b448e27590ccf8c58866953406b3b658030054405c69
  flops: 274945015808
  bytes: 150994944
  compulsoryBytes:
    read: 83886080
    written: 67108864
  dtype: bf16
  problem:
    operation: attention
    axes:
      b: 2
      heads: 32
      s: 4096
      d: 128
      kvheads: 4
      causal: 1
  method: the formula 2 * batch * heads * head_dim * seq * (seq + 1), and the sizes of the tensors that a call touches
