apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:0fa8a758c17ca05beee8f746e0cbd86306182975aaafdf3fbb3417b8c49400ff
  flops: 2147483648
  bytes: 67371008
  compulsoryBytes:
    read: 50593792
    written: 16777216
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
