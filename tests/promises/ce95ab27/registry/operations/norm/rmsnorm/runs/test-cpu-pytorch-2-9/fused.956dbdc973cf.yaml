apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fused
spec:
  implementationDigest: sha256:c05e7dfdb459e9a28e1280b37026fccbc671efa1f5211a1181c1c4174e5ea258
  workloadDigest: sha256:a027ced8161fc59ff41fd17f42072327667653c166a4c7cb23db733506182458
  protocolDigest: sha256:6d93710bf420ead5184d43592498ca54f11666ecbab6e602211eb99ec9699263
  environmentDigest: sha256:9243c8e73c8b5b703e27eaef89c409da0e00e26647f20c5edc1e62df9b362cd5
  observedAt: '2026-03-01T12:00:00Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 25
    rawSamples:
      uri: samples.json
      digest: sha256:aa62b42740d2aa56a99afeb12ab5e173f495dc141140214c720ead4eb8c4510b
    latencyNs:
      median: 513742
      mean: 549290
      p05: 359710
      p95: 760178
      minimum: 344775
      maximum: 762978
      mad: 152189
      confidence95: [344775, 745592]
  measurements:
  - metric: paired_speedup
    unit: ratio
    statistic: estimate
    value: 2.0247
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.0344
