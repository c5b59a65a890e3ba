apiVersion: kledger/v1
kind: Acceptance
metadata:
  name: accept-projects
spec:
  records:
  - sha256:954f430b50c3d286e2471e999f610dde3af253c2e218723296936a89231f96e2
  - sha256:a7de297cfb949a47f004e7d3f35eecc0447f2f5e73c0606bc0c189f132624929
  - sha256:b71b5bedd317b9df83a1fb66b4fdd3e0e7a7db511b06345b606e2160afd3d9e5
  issuedAt: '2026-12-30T08:05:58Z'
