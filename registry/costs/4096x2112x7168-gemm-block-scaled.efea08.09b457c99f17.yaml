apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x2112x7168-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:6f186b6b85bf1f9402dcf156b537ac94ccda35133aee3eba6fa067cb29dff4e1
  flops: 124017180672
  bytes: 63191040
  compulsoryBytes:
    read: 45889536
    written: 17301504
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
