# An operation belongs to the first topic that holds it. docs/manual/site.md describes the fields.
- title: Whole models
  about: Whole networks and blocks of them, timed as one operation.
  families: [convolutional-model, mlp-model, model-block, recurrent-model, state-space-model, transformer-model]
- title: Fused matmul
  about: A matrix product and the operations that follow it, timed as one.
  names: [fused gemm, gemm epilogue]
  includes: [gemm +, matmul +]
  families: [fused-matmul]
- title: Fused convolution
  about: A convolution and the operations that follow it, timed as one.
  names: [fused conv]
  families: [fused-convolution]
- title: GEMM
  featured: true
  about: The matrix product, as in a linear layer.
  names: [matmul, matrix multiplication, matrix multiply, matrix product, linear layer, mm, sgemm, hgemm, dgemm]
  families: [gemm, matmul]
  unless: [grouped]
- title: MLA
  about: Multi-head latent attention, as in DeepSeek's models.
  names: [multi head latent attention, latent attention]
- title: Sliding-window attention
  about: Attention in which each token sees only the latest ones.
  names: [local attention, swa]
- title: Decode attention
  featured: true
  about: Attention for one new token, over a KV cache.
  names: [decoding attention, paged attention, flash decoding, generation attention]
  includes: [for decoding, paged decode]
- title: Prefill attention
  featured: true
  about: Attention over a whole prompt, as FlashAttention computes it.
  names: [flash attention, flash attn, sdpa, scaled dot product attention, causal attention, context attention, fmha]
  includes: [for prefill, paged prefill, ragged prefill]
  unless: [min gpt]
- title: Linear attention
  about: DeltaNet, Gated DeltaNet and gated linear attention, which keep a state of fixed size.
  families: [linear-attention]
- title: Mamba
  about: Mamba-2's scan, its steps and its decoding.
  names: [state space, ssm, ssd]
- title: Other attention
  about: Attention with other masks and scores, and whole attention layers.
  families: [attention]
- title: RMSNorm
  featured: true
  about: Normalisation by the root mean square, alone or with a residual addition.
  names: [root mean square norm, rms normalization]
- title: LayerNorm
  about: Normalisation by the mean and the variance of each row.
  names: [layer normalization]
- title: GroupNorm
  names: [group normalization]
- title: BatchNorm
  names: [batch normalization]
- title: Other norms
  families: [norm]
- title: Cross entropy
  featured: true
  about: The loss over a vocabulary, alone or fused with the last linear layer.
  names: [cross entropy loss, ce loss, xent]
- title: KL divergence
  names: [kl div, kl div loss, kullback leibler]
- title: Preference losses
  about: Losses for aligning a language model, most of them fused with the last linear layer.
  includes: [dpo, cpo, orpo, simpo, kto, grpo]
- title: Other losses
  families: [loss]
- title: Softmax
  families: [softmax]
  unless: [moe]
- title: SwiGLU
  featured: true
  about: SiLU of one half times the other, alone or with the projections around it.
  names: [silu and mul, silu mul]
- title: GeGLU
  about: GELU of one half times the other, alone or with the projections around it.
  names: [gelu and mul]
- title: SiLU
  names: [swish]
- title: GELU
- title: ReLU
- title: Other activations
  families: [activation]
- title: RoPE
  about: Rotary position embedding of queries and keys.
  names: [rotary, rotary embedding, rotary position embedding]
  families: [rope]
- title: Mixture of experts
  names: [moe, fused moe, grouped gemm, group gemm, grouped matmul]
  families: [moe]
- title: Convolution
  names: [conv]
  families: [convolution]
- title: Pooling
  names: [pool]
  families: [pooling]
- title: Reduction
  names: [reduce]
  families: [reduction]
- title: Scan
  about: Cumulative sums and products.
  names: [prefix sum]
  families: [scan]
- title: Elementwise
  families: [elementwise]
- title: Embedding
  families: [embedding]
- title: Quantisation
  names: [quantization, quantize, quantise, quant]
  families: [quantisation]
- title: Sampling
  about: Choosing the next token.
  includes: [top k, top p]
  families: [sampling]
