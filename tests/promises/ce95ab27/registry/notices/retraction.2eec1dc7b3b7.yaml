apiVersion: kledger/v1
kind: Retraction
metadata:
  name: retraction
spec:
  targetDigest: sha256:2de0ba3d637771f8d4a9171400b2ae190521905e68a53de4b6cbbc7ba13c61b6
  reason: a mistake
  supersededByDigest: sha256:cf435263935f50da3df99eeb641a1c35d234e029d9f85294fb34b180a8f63ccb
  issuedAt: '2026-06-01T00:00:00Z'
