apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: cudnn-9-20-0-48-max-pooling-3d-fp16-tileops
  title: cuDNN 9.20.0.48
  labels:
    project: cudnn
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L1256-L1306
spec:
  projectRevision:
    version: '9.20.0.48'
  operation:
    specDigest: sha256:3efaee22dddec8cff1ed96b10b357a41363f44f489de77356b70ba25dc45b16c
  callable:
    language: python
    symbol: the backend API's resample operation
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: nvidia-cudnn-cu13
      version: '9.20.0.48'
  licensing: {}
