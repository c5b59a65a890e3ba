apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: reference
spec:
  projectRevision: {}
  operation:
    specDigest: sha256:776d3b257cf5d04e04494c5878adfd6f231cb7036d46653414dadb6952741fce
  callable:
    language: python
    symbol: reference
  support:
    hardwareArchitectures: []
    dtypes: []
  source:
    contentDigest: sha256:61735b1b32d3b8fd5e7645bb40a0b76d43373c51becdaf7a02ca4ad79df5bac9
  licensing:
    declared: MIT
