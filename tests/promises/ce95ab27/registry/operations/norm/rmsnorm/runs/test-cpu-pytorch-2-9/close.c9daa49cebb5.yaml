apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: close
spec:
  implementationDigest: sha256:2af1c918fbf7eda5fece27b1b425c4d697f3a0818871a5d8c9394954252c5e33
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
      digest: sha256:65a58a2bc5d7d780b2daa4998ed735db16bb027cc9ebd06a183be8f02dd2619d
    latencyNs:
      median: 507016
      mean: 557701
      p05: 364495
      p95: 773948
      minimum: 353743
      maximum: 779565
      mad: 134299
      confidence95: [353743, 747116]
  measurements:
  - metric: paired_speedup
    unit: ratio
    statistic: estimate
    value: 1.9895
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.0344
