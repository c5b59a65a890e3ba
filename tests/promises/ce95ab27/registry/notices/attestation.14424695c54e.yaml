apiVersion: kledger/v1
kind: Attestation
metadata:
  name: attestation
spec:
  runDigest: sha256:cf435263935f50da3df99eeb641a1c35d234e029d9f85294fb34b180a8f63ccb
  verdict: reproduced
  author: tester
  issuedAt: '2026-06-01T00:00:00Z'
