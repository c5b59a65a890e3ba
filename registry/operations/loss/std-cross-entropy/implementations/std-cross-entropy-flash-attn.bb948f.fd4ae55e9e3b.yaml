apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: std-cross-entropy-flash-attn
  title: flash-attn cross_entropy_loss
  description: It writes the gradient over the logits.
  labels:
    project: flashattention
spec:
  projectRevision:
    version: 2.8.3.post2
  operation:
    specDigest: sha256:81c91ba19a546aca13c6a9c069f76ec241089a59aa50dea4cd65f3115ceb21cc
  callable:
    language: python
    symbol: run
    interface: python_callable
  support:
    hardwareArchitectures: [ada, ampere, blackwell, hopper]
    dtypes: []
  source:
    contentDigest: sha256:50b4c37d2bef8718d2ed5dc09188b2bfac76a46fc94b9a3675e6f63b0f530fdc
    fileName: with_flash_attn.py
    sizeBytes: 365
  buildVariants:
  - name: flash-attn
    install:
      kind: pip
      package: flash-attn
      version: 2.8.3.post2
      command: pip install flash-attn==2.8.3.post2 --no-build-isolation
    requirements:
      flash_attn: ==2.8.3.post2
  licensing:
    declared: BSD-3-Clause
