apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-qwen3-32b-decode-batch-64-cost
spec:
  workloadDigest: sha256:571b1e12c92a6b2231b91e42e1ba3267d0838f46ed20b13fe4226bb5ccde707b
  flops: 8192000
  bytes: 9830400
  compulsoryBytes:
    read: 6553600
    written: 3276800
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
