apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-llama-3-8b-gate-and-up-decode-batch-1-cost
spec:
  workloadDigest: sha256:dda17ad528e05df0c8bf77fd4282e908bc8f207e765862bba193ec64382299da
  flops: 234881024
  bytes: 234946560
  compulsoryBytes:
    read: 234889216
    written: 57344
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 1
      k: 4096
      'n': 28672
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
