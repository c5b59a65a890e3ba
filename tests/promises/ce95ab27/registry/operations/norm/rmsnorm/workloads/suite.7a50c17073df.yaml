apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadSuite
metadata:
  name: suite
spec:
  operationSpecDigest: sha256:776d3b257cf5d04e04494c5878adfd6f231cb7036d46653414dadb6952741fce
  cases:
  - externalId: a
    axes:
      rows: 1
  correctness:
    comparator: allclose
  aggregation:
    metric: score
    statistic: geomean
