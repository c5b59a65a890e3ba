apiVersion: kledger/v1
kind: ProblemSet
metadata:
  name: standard
  title: The standard set
  description: The operations of language models, each at the middle one of its shapes.
spec:
  problems:
    std-add-rmsnorm:
      fileName: reference.py
      contentDigest: sha256:56682bc517eebb4da3dff5475c5f71a106fc482b8a27ce186483f6b4a480262c
      axes:
        tokens: 8192
        hidden: 4096
      dtype: bf16
    std-attention-decode:
      fileName: reference.py
      contentDigest: sha256:a50bd682503a4c0d931a28c38f428780975ae7525b252e76110dd21bf88dc67f
      axes:
        batch: 8
        context: 32768
        heads: 32
        kv_heads: 4
        head_dim: 128
      dtype: bf16
    std-attention-prefill:
      fileName: reference.py
      contentDigest: sha256:30db0f817874cb6bc4700317cd1a6f2c3cdf2eed48c2d71d54bfd181af162aba
      axes:
        batch: 2
        seq: 4096
        heads: 32
        kv_heads: 4
        head_dim: 128
      dtype: bf16
    std-cross-entropy:
      fileName: reference.py
      contentDigest: sha256:a51e0a2d7b7679ea9042db9e907f052756a6c2d3a41c8395be565d3caa375016
      axes:
        tokens: 4096
        vocab: 128256
      dtype: bf16
    std-layernorm:
      fileName: reference.py
      contentDigest: sha256:648309dd92dde5d9a05c959cd88bd46a184b32f4c5d0204c2d6d50a07201bfc0
      axes:
        tokens: 8192
        hidden: 4096
      dtype: bf16
    std-linear:
      fileName: reference.py
      contentDigest: sha256:73c5f905dc6f73686494a9404f0ae325fed90fac92f61c09fbe7a26f609d2002
      axes:
        m: 4096
        'n': 10240
        k: 5120
      dtype: bf16
    std-linear-cross-entropy:
      fileName: reference.py
      contentDigest: sha256:3a3b24936e5478005f4de2d5289610a513cfd39bb2ac806541251b7e2bdc52d0
      axes:
        tokens: 2048
        hidden: 5120
        vocab: 151936
      dtype: bf16
    std-linear-fp8:
      fileName: reference.py
      contentDigest: sha256:9305d96df4fbd95d1b2251367f7a2eac2ea48db0972ef196be6dbf50f5a47330
      axes:
        m: 4096
        'n': 10240
        k: 5120
      dtype: fp8_e4m3
    std-moe:
      fileName: reference.py
      contentDigest: sha256:f52ff8b75c38308e1487fe9f5150c6f87e2ffc361290d419602763bca7ec98f7
      axes:
        tokens: 256
        hidden: 7168
        intermediate: 256
        experts: 256
        top_k: 8
      dtype: bf16
    std-quantise-fp8:
      fileName: reference.py
      contentDigest: sha256:387f73155f43e6f0ba13575728cb14e689728dff7b13270f3ca82532927a81e3
      axes:
        tokens: 8192
        hidden: 4096
      dtype: bf16
    std-rmsnorm:
      fileName: reference.py
      contentDigest: sha256:4f8f0c779494417d8dbbf488b47b8bb05a91af7e603fc19c690f1d5f8c886065
      axes:
        tokens: 8192
        hidden: 4096
      dtype: bf16
    std-rmsnorm-backward:
      fileName: reference.py
      contentDigest: sha256:6f992907bf52317d297c59f8a753858181eccc05d828d794002ed1038c93b7e1
      axes:
        tokens: 8192
        hidden: 4096
      dtype: bf16
    std-rope:
      fileName: reference.py
      contentDigest: sha256:cf4747c0684d0d8f9f51d69ad8415e424798475416d1ee5d5ee7c63b90fb0e1c
      axes:
        tokens: 8192
        heads: 32
        kv_heads: 8
        head_dim: 128
        context: 8192
      dtype: bf16
    std-sampling:
      fileName: reference.py
      contentDigest: sha256:ccfda8208bc3655c5b7c9a568bcc628830ecdcd4dad6c95525983a81cd35d36e
      axes:
        batch: 128
        vocab: 129280
      dtype: fp32
    std-softmax:
      fileName: reference.py
      contentDigest: sha256:82aa54a33f99bfd7fcc460e669c2835b5eb493f8dddf49629dbaad64922622eb
      axes:
        rows: 32768
        columns: 1024
      dtype: fp32
    std-swiglu:
      fileName: reference.py
      contentDigest: sha256:2e122f2d62aeebcda5f971bf0b7c5bda22ac6a38ab5819c249e71b73d725d5e5
      axes:
        tokens: 8192
        intermediate: 2048
      dtype: bf16
    std-top-k:
      fileName: reference.py
      contentDigest: sha256:8c4887daf277906f16b31d8c2085c6c9ffdbbe2d821781cc240b7161f1ad5335
      axes:
        rows: 64
        columns: 128256
        k: 50
      dtype: fp32
