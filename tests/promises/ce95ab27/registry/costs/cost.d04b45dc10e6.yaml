apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: cost
spec:
  workloadDigest: sha256:a027ced8161fc59ff41fd17f42072327667653c166a4c7cb23db733506182458
  compulsoryBytes:
    read: 65536
    written: 65536
  method: a test
