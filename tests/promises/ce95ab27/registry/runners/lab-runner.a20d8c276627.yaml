apiVersion: kledger/v1
kind: Runner
metadata:
  name: lab-runner
spec:
  publicKey: ccc77918d51f078f69bcc0363fa75789ecd1fdd7993d35aec6a574c28536b85b
  operator: lab
