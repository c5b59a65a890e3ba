apiVersion: kledger/v1
kind: ProblemSet
metadata:
  name: kernelbench-l3
  title: KernelBench level 3
  description: Whole models, at KernelBench's own sizes, as of its commit 423217d.
  labels:
    credit: KernelBench (ScalingIntelligence/KernelBench)
    license: MIT
  sourceRefs:
  - url: https://github.com/ScalingIntelligence/KernelBench/tree/423217d9fda91e0c2d67e4a43bf62f96f6d104f1/KernelBench/level3
spec:
  problems:
    level3/1:
      fileName: 1_MLP.py
      contentDigest: sha256:3fabb8e6bb6f0f5a9524a62226ce25fc3a8f5289464e809a29a85919536c4efc
    level3/2:
      fileName: 2_ShallowWideMLP.py
      contentDigest: sha256:d14b777049a7795a02cf7a3c79438541698692dd512538909908547e39335624
    level3/3:
      fileName: 3_DeepNarrowMLP.py
      contentDigest: sha256:6945a0e90da524f41fd2f228e6ba1a23f0d6d670feb65f260e6e628f5aacfb1e
    level3/4:
      fileName: 4_LeNet5.py
      contentDigest: sha256:517275f989a3c3b7bb8a9e5a9bf63b843b167bf2c7fb93db147f64ff2c1e16de
    level3/5:
      fileName: 5_AlexNet.py
      contentDigest: sha256:021d44956638c6a4f77eb3a60b0fdb4a3cdc50540e0268eb86fb9d22d8dd971e
    level3/6:
      fileName: 6_GoogleNetInceptionModule.py
      contentDigest: sha256:a3d863c2a2c6f54ca5509ab39bd4c9f2ad31c960a0bb4200ad1acbede9f3ee85
    level3/7:
      fileName: 7_GoogleNetInceptionV1.py
      contentDigest: sha256:4b9270e248132f8d15215a69f3395b292e25584b89f6054915bfad37d4388c0d
    level3/8:
      fileName: 8_ResNetBasicBlock.py
      contentDigest: sha256:8e1ae06aca5126c9d75e213da14d660b83f2a335059d049cc659b9f0f101a36e
    level3/9:
      fileName: 9_ResNet18.py
      contentDigest: sha256:7458bb2ffb7e81fe8d9d8bf192e8249f887d6d2436c958480be272629f22be00
    level3/10:
      fileName: 10_ResNet101.py
      contentDigest: sha256:ab5fab154c73fe7ab056c534c820286ce7ad8e0fc0b3e6bdefb27ffa10f81380
    level3/11:
      fileName: 11_VGG16.py
      contentDigest: sha256:61f70e59d41e85a9b54fa9d060ef1aba3f144d2e4af5859ccba5f82f560a9c81
    level3/12:
      fileName: 12_VGG19.py
      contentDigest: sha256:688113e05dedf10a1881e549d86559e3cc5b32be1259e976bf98b020f503340e
    level3/13:
      fileName: 13_DenseNet121TransitionLayer.py
      contentDigest: sha256:bcfebd2d217074b24616b4b4c35ec9a717620b491c296ff40344452f55869429
    level3/14:
      fileName: 14_DenseNet121DenseBlock.py
      contentDigest: sha256:ddaeba7851ccbe7ff08bf5188a7c3471a503e9a54b4f1c7e4d5e30deb975fb27
    level3/15:
      fileName: 15_DenseNet121.py
      contentDigest: sha256:06bc981e52eeffd0d48dd86346711a68b392b2d4cf962f75277e0efd788835f5
    level3/16:
      fileName: 16_DenseNet201.py
      contentDigest: sha256:576b877998f189f731e1dbf06e7189ce34aa2166ea66303d8726ee48ef5c409e
    level3/17:
      fileName: 17_SqueezeNetFireModule.py
      contentDigest: sha256:99864d7e0e7e3b7c06fc4316dd25c2422fec8ba4413d7e2a55c2c5964f89737b
    level3/18:
      fileName: 18_SqueezeNet.py
      contentDigest: sha256:690a7f3e49ad8e329e9915b116f834b5cb7223493cff7c04be56416738064638
    level3/19:
      fileName: 19_MobileNetV1.py
      contentDigest: sha256:7c18cb9e79f8fa0e5442b64a472c1a5bfc1b3b5098f4e11fdf1d1c271fe4ce5a
    level3/20:
      fileName: 20_MobileNetV2.py
      contentDigest: sha256:919ef276726fa3c68f3733fbc818085721bc309513f3b44ddd315773e9a15b85
    level3/21:
      fileName: 21_EfficientNetMBConv.py
      contentDigest: sha256:24e555726c4856120cceaa8dad2dbbca798a56c0a99313c77fbe84c16e37c20b
    level3/22:
      fileName: 22_EfficientNetB0.py
      contentDigest: sha256:4c87c629cfa01ee15ec7142ba6ae9d03e8f6e950290e3998c7a7966fab6d68c4
    level3/23:
      fileName: 23_EfficientNetB1.py
      contentDigest: sha256:c71964547b244e26ac4205a46032fe69b8f425cefbf3f92503f5641668a2d34f
    level3/24:
      fileName: 24_EfficientNetB2.py
      contentDigest: sha256:643b34d676eaf2a9367050c3c550aad7bc6669dfb35637f9936bef18331e0de4
    level3/25:
      fileName: 25_ShuffleNetUnit.py
      contentDigest: sha256:420d20f4b43329d6eafe3fd01faddb0efc08dfe7568fe20dcf8f362a712dcdc8
    level3/26:
      fileName: 26_ShuffleNet.py
      contentDigest: sha256:85a6fbc528ae1cfc55b0040a49e87525fac3ad8a2fa707e2fd34bded17da4f9b
    level3/27:
      fileName: 27_RegNet.py
      contentDigest: sha256:bd51db0cd40f9e3c334f3360500d6ffef66dfd8d1935b76c71700329c77118d3
    level3/28:
      fileName: 28_VisionTransformer.py
      contentDigest: sha256:f537369b6a72f9e5b976927a74944a272443c509c3db23e1216fd5c8bb2fef8f
    level3/29:
      fileName: 29_SwinMLP.py
      contentDigest: sha256:7ad16631ae633d196f2464e40dc7f5786696421eace938cef23c287e3b61042f
    level3/30:
      fileName: 30_SwinTransformerV2.py
      contentDigest: sha256:7d1c6195d4f15a88380d5e7e38582361b50b38080f9bb70aff097a9048cd5bd7
    level3/31:
      fileName: 31_VisionAttention.py
      contentDigest: sha256:96c0d2c7a18b4219266b002728e8d03dddba25e9537ee4c5b74598e9857de64a
    level3/32:
      fileName: 32_ConvolutionalVisionTransformer.py
      contentDigest: sha256:8ec3e9e2bc98ea22d26857774b1bae578c7c6cf9a0b7f2df3dbdd8469a1033f9
    level3/33:
      fileName: 33_VanillaRNN.py
      contentDigest: sha256:00cebeed898faa796b965b29e7031422231a7da4d0a2b609d8f1d73a6988abd2
    level3/34:
      fileName: 34_VanillaRNNHidden.py
      contentDigest: sha256:6c7ff403e45c644e7d5bc829eb3c950c38edabdca22ffae90276426dd4815749
    level3/35:
      fileName: 35_LSTM.py
      contentDigest: sha256:6bd5d8260dbba650dfd57809e125fc4df10e93db3c6a8c2608e0425075319698
    level3/36:
      fileName: 36_LSTMHn.py
      contentDigest: sha256:a6737470247611cf52a96c375e9566f967104ba8f8ab017b9e15a793d4efa37b
    level3/37:
      fileName: 37_LSTMCn.py
      contentDigest: sha256:b612d96b0e926560ac48e8766d913dd977fb2f78ac1af62dd85cf3c06c2134cd
    level3/38:
      fileName: 38_LSTMBidirectional.py
      contentDigest: sha256:84fa50c2d83976b92ef3c0add2b81d08485297afdbd2e4f96702864ec7cd6005
    level3/39:
      fileName: 39_GRU.py
      contentDigest: sha256:6aabf4586f15af75dd6a429b4ff1ba9b3fdc22604d6bff2315ced96a06d3f88e
    level3/40:
      fileName: 40_GRUHidden.py
      contentDigest: sha256:7638f1c7f65a235d3c45d105531d0b5037fa13656d0ef6812c1a23b4f741f45b
    level3/41:
      fileName: 41_GRUBidirectional.py
      contentDigest: sha256:617286deb7371cef38786280af5f7efd5c867fe0d855ee6df99ef39bd86ac350
    level3/42:
      fileName: 42_GRUBidirectionalHidden.py
      contentDigest: sha256:0f06b7ef896abbfe304bca92e7c9e873df09821609efb1db33d7415cec7007b6
    level3/43:
      fileName: 43_MinGPTCausalAttention.py
      contentDigest: sha256:9d280c98c015edca0e7e521594380f9def43fdea7bbd95f5f71ff83689632900
    level3/44:
      fileName: 44_MiniGPTBlock.py
      contentDigest: sha256:e73093b5d6648474f161cc62c60f121a1468cdacb855cd5ae5ed3056a12ac58e
    level3/45:
      fileName: 45_UNetSoftmax.py
      contentDigest: sha256:e97cb50d77b1da3040581a3aee376b97e20b3b1dda26f261c5baa0ba1171b9aa
    level3/46:
      fileName: 46_NetVladWithGhostClusters.py
      contentDigest: sha256:2d2f73d0075a94a2655af1ed1c642363627f9be22c1c5b6dc6149ce3e6b27e2d
    level3/47:
      fileName: 47_NetVladNoGhostClusters.py
      contentDigest: sha256:c6e7431519d6cb2e974ad354e955674c91f92e96dfef099aa20be1d7148faaea
    level3/48:
      fileName: 48_Mamba2ReturnY.py
      contentDigest: sha256:9d002dee6313689d0ba60694e68a5c352e6afec82d1971408dfcd71382ff8e5c
    level3/49:
      fileName: 49_Mamba2ReturnFinalState.py
      contentDigest: sha256:d3ab760329c78d78540af79aec556ef9e73c908f3a9e42dadfa84d79bde11e3d
    level3/50:
      fileName: 50_ReLUSelfAttention.py
      contentDigest: sha256:08768b53a425354ef974509119705759398c9cbd3ee8b2553210f73bea223820
