apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-cumulative-product-forward-fp16-tileops
  description: hidden-state-scan
spec:
  operationSpecDigest: sha256:e63dd3cfdd2a52a3cf979f24591297caead8d1fd5b67a20cf490130949e98335
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
