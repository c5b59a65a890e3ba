apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fused-run
spec:
  implementationDigest: sha256:c05e7dfdb459e9a28e1280b37026fccbc671efa1f5211a1181c1c4174e5ea258
  workloadDigest: sha256:a027ced8161fc59ff41fd17f42072327667653c166a4c7cb23db733506182458
  protocolDigest: sha256:cc15c527be1ca826859cd9394f759d21bd9ddf3b53885caded2871f3af4fea13
  environmentDigest: sha256:b4355f0eab264974f28222111ed0acc5fc1a9f927bd15ecd6622633e6dc7ceca
  observedAt: '2026-03-02T12:00:00Z'
  status: passed
  timing:
    primaryStatistic: median
    latencyNs:
      median: 5000
