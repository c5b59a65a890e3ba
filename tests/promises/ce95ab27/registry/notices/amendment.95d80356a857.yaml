apiVersion: kledger/v1
kind: Amendment
metadata:
  name: amendment
spec:
  target: sha256:c05e7dfdb459e9a28e1280b37026fccbc671efa1f5211a1181c1c4174e5ea258
  description: A made-up kernel.
  url: https://example.org/fused
  issuedAt: '2026-06-01T00:00:00Z'
