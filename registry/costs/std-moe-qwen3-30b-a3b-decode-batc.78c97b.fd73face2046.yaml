apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-moe-qwen3-30b-a3b-decode-batch-1-cost
spec:
  workloadDigest: sha256:728fa2f8435a0c3a6f21aad2facb0e9295c5fca6521e2fbe0174f8ff9902342b
  flops: 75497472
  bytes: 75505728
  compulsoryBytes:
    read: 75501632
    written: 4096
  dtype: bf16
  method: the formula 6 * tokens * top_k * hidden * intermediate, and the sizes of the tensors that a call touches
