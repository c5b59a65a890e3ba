apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: close
spec:
  projectRevision: {}
  operation:
    specDigest: sha256:776d3b257cf5d04e04494c5878adfd6f231cb7036d46653414dadb6952741fce
  callable:
    language: python
    symbol: close
  support:
    hardwareArchitectures: []
    dtypes: []
  licensing:
    declared: MIT
