apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: reference
spec:
  implementationDigest: sha256:1d6c0f429c96a2b437f47b10aeba414c7c47148cc164a3584136bff620073a13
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
      digest: sha256:5276ed1f78d3af7fcec3b44063f157979b24972830b5d146093d15b053d64547
    latencyNs:
      median: 1043807
      mean: 1109316
      p05: 717907
      p95: 1533307
      minimum: 690880
      maximum: 1548099
      mad: 321944
      confidence95: [690880, 1501584]
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.0344
