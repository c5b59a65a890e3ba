apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: rmsnorm
spec:
  family: norm
  axes:
    rows:
      role: variable
      type: integer
    hidden_size:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [rows, hidden_size]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, hidden_size]
      dtype: bf16
  semantics:
    expression: rmsnorm
    mutation: none
    determinism: deterministic
  reference:
    language: python
    artifact:
      uri: reference.py
      digest: sha256:61735b1b32d3b8fd5e7645bb40a0b76d43373c51becdaf7a02ca4ad79df5bac9
