apiVersion: kledger/v1
kind: Qualification
metadata:
  name: qualification
spec:
  environmentDigest: sha256:f4f9f64d82c334bde61ec66e83204bad3f8eb940122b53a70ec778dd1ae5b87c
  harnessDigest: sha256:0000000000000000000000000000000000000000000000000000000000000000
  finishedAt: '2026-03-01T11:00:00Z'
  probes:
  - group: cheats
    name: a made-up probe
    outcome: held
    detail: caught
