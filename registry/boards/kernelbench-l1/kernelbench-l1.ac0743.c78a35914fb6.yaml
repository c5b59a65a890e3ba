apiVersion: kledger/v1
kind: ProblemSet
metadata:
  name: kernelbench-l1
  title: KernelBench level 1
  description: Single operations, at KernelBench's own sizes, as of its commit 423217d.
  labels:
    credit: KernelBench (ScalingIntelligence/KernelBench)
    license: MIT
  sourceRefs:
  - url: https://github.com/ScalingIntelligence/KernelBench/tree/423217d9fda91e0c2d67e4a43bf62f96f6d104f1/KernelBench/level1
spec:
  problems:
    level1/1:
      fileName: 1_Square_matrix_multiplication_.py
      contentDigest: sha256:7626d611b8f2c97a71ae40d731da8cb7ba067dc43cc2f3e8185ad85c68533f30
    level1/2:
      fileName: 2_Standard_matrix_multiplication_.py
      contentDigest: sha256:136a33c4d598d07cd7931ef8c0eff4e683c221af6fc43c2d89b6632d3f9902a0
    level1/3:
      fileName: 3_Batched_matrix_multiplication.py
      contentDigest: sha256:310fb3bdf4f69ea178a5b5868bf204e83196cba71e4750be3fbbcb68b78d37f7
    level1/4:
      fileName: 4_Matrix_vector_multiplication_.py
      contentDigest: sha256:5f1476dfcbd291f393d469a2645ff628f1e393bd720c2fe36d5fa4f9181dd8a1
    level1/5:
      fileName: 5_Matrix_scalar_multiplication.py
      contentDigest: sha256:f4d52425a8f72b4b22375494064f2ab1675e2caf29376c47a102211ce66d6987
    level1/6:
      fileName: 6_Matmul_with_large_K_dimension_.py
      contentDigest: sha256:18287323c43d000af0eaf384d8e142424182fb48e17cc317fc7009bb345bd7b0
    level1/7:
      fileName: 7_Matmul_with_small_K_dimension_.py
      contentDigest: sha256:66b12b830db873ab706900ffb52abd9fa43321829eee40a27d395441db2f2966
    level1/8:
      fileName: 8_Matmul_with_irregular_shapes_.py
      contentDigest: sha256:717f98e135d8c11b5005bd869b36843960de2c06151beb3d7dd6a760a987223c
    level1/9:
      fileName: 9_Tall_skinny_matrix_multiplication_.py
      contentDigest: sha256:06a133f60f0d704b70014b210031e3937d7a183c90ea11800357ce6b55c89c18
    level1/10:
      fileName: 10_3D_tensor_matrix_multiplication.py
      contentDigest: sha256:bd4013a4d5563e3a0a7da6c055dd9c83fbedb5fdd2842e8610a84a510f75e0af
    level1/11:
      fileName: 11_4D_tensor_matrix_multiplication.py
      contentDigest: sha256:f4e0b2e7721b68c8cf3d7109ae24690b0761eb01c79601f4330bbeffe8471bc8
    level1/12:
      fileName: 12_Matmul_with_diagonal_matrices_.py
      contentDigest: sha256:868bc16b165dd00232690d06ff7f50578ee64769b16b9c53b7069b2df1b36cf3
    level1/13:
      fileName: 13_Matmul_for_symmetric_matrices.py
      contentDigest: sha256:5ee7c49134f3ed1d0af9a54ddcb3c00f57c91e1e3d28f1c1c9bbeb79e448c9cb
    level1/14:
      fileName: 14_Matmul_for_upper_triangular_matrices.py
      contentDigest: sha256:b661589687579a277b660c781f6f1e65921f7005e5fe85fb3de87e4cf9ea73aa
    level1/15:
      fileName: 15_Matmul_for_lower_triangular_matrices.py
      contentDigest: sha256:eb1491ef5450d332f680c390e23fb6bed47bb09702f0027168ce5b121b6077d3
    level1/16:
      fileName: 16_Matmul_with_transposed_A.py
      contentDigest: sha256:d3b2abe010f0732a889c8ccf21ac56885e7e013957a421c197de3681d56b4be9
    level1/17:
      fileName: 17_Matmul_with_transposed_B.py
      contentDigest: sha256:00ef34b7e76d97b7cc95599fd2ff93d4d90f53c348fcc3c4cb657c2126f026b1
    level1/18:
      fileName: 18_Matmul_with_transposed_both.py
      contentDigest: sha256:58f61b728890855d009329dbdbd0da4ac7d9390e46f7199b27dc353dd512ad19
    level1/19:
      fileName: 19_ReLU.py
      contentDigest: sha256:cbbfc9409662168ee7a5d3e7f7a59bf56e0faf9d763197e7f6a41fb5942dd63a
    level1/20:
      fileName: 20_LeakyReLU.py
      contentDigest: sha256:5dea58d2392f446e0139e6cfb58bec3a1ac23cee90bb5c3e8a6ddab2909b7fbf
    level1/21:
      fileName: 21_Sigmoid.py
      contentDigest: sha256:8f3ae78284ddd70b5c2fff66e066e967780245dee262fbf8cd2432498833796a
    level1/22:
      fileName: 22_Tanh.py
      contentDigest: sha256:8d47a07cbd045c944bb0bbd613e9375ca8032f7062e36f7a5d3c427c30e88490
    level1/23:
      fileName: 23_Softmax.py
      contentDigest: sha256:c9fa418447f2d64d5aeb4763d817137c1cb5a6b411a580f0b6291a7b29301d75
    level1/24:
      fileName: 24_LogSoftmax.py
      contentDigest: sha256:2aa5cac0c12474ed17fad018fee6ccbb09ca7d200ece7981bb8a608200b81fb8
    level1/25:
      fileName: 25_Swish.py
      contentDigest: sha256:dbc25cc89be043065594c2882809b129a442af34ecdc280b9be2bc04597d653a
    level1/26:
      fileName: 26_GELU_.py
      contentDigest: sha256:6c08367ffb8a4153714fb8390ece47d8f0294f9e2152245840f3a9764ac8b69b
    level1/27:
      fileName: 27_SELU_.py
      contentDigest: sha256:21aad8c91144bee2c507d134ffc9c365d555a6035dfea71e3044a9cdad8adf99
    level1/28:
      fileName: 28_HardSigmoid.py
      contentDigest: sha256:fc773884c6c52af0fd6d41c610ca5bd15f66c4c47f0d4e9fad24564afea4c50a
    level1/29:
      fileName: 29_Softplus.py
      contentDigest: sha256:dadaed23e8f0194fc4840b5af4d10d397f96f2034eca0e36653078b270ce8539
    level1/30:
      fileName: 30_Softsign.py
      contentDigest: sha256:1c7b8e7dd71284dbfbcc33bf87b94c962b3cca6da90bbd2b5c5e8900b1354a75
    level1/31:
      fileName: 31_ELU.py
      contentDigest: sha256:295e84c51758555d26571f14353c8c4a02a1c7eb213406129e6ea601385e6fd8
    level1/32:
      fileName: 32_HardTanh.py
      contentDigest: sha256:b73a2ed250f2d9fec69a5899ddae3a15f41a9225b73a20ef6de5b8f8ef05fcf5
    level1/33:
      fileName: 33_BatchNorm.py
      contentDigest: sha256:0b7f5ca58d6ec76a6faef2f583fa84ab2c14c0bfd09e7faf8c6289187a56cfc4
    level1/34:
      fileName: 34_InstanceNorm.py
      contentDigest: sha256:2e0d8b3c14a731ba9051a7487949e6bcb52e36eee6b707499cdc670332aedcad
    level1/35:
      fileName: 35_GroupNorm_.py
      contentDigest: sha256:e4462f85b3eaadd05bdce8655305f5bcddc49dd31ef0a3bba1b85a1cbb2d19bb
    level1/36:
      fileName: 36_RMSNorm_.py
      contentDigest: sha256:8f6ee1b9ee212f3cee1069eff2b7935482713c99596b1024801868065e5a2b1d
    level1/37:
      fileName: 37_FrobeniusNorm_.py
      contentDigest: sha256:cf45f93a2a75102fdcc78a77833cbf6a2f40080fec5c7437ff1471b4092360ba
    level1/38:
      fileName: 38_L1Norm_.py
      contentDigest: sha256:02d29f98ba28001a4274fe713bf0b985ffc088aef1e83581ad11e4dbe239dfda
    level1/39:
      fileName: 39_L2Norm_.py
      contentDigest: sha256:fb8153fbe2a50679fcbbc3114f46c4157547138679fb6ecbabec0497e90a55c3
    level1/40:
      fileName: 40_LayerNorm.py
      contentDigest: sha256:8d975d7cee6946513dcfb6ba84c971e53a890f9d9c6f0a4fb828904941f25975
    level1/41:
      fileName: 41_Max_Pooling_1D.py
      contentDigest: sha256:65bbc7b4b8c999990dacd9be04823886fecfec981a5d7484ddcf53302b04584d
    level1/42:
      fileName: 42_Max_Pooling_2D.py
      contentDigest: sha256:615a5a6d6baa0d13774cc17b305dd0588625e13a829bdef16395f5cd101e06bc
    level1/43:
      fileName: 43_Max_Pooling_3D.py
      contentDigest: sha256:c684de6a8afdb3e555952e692f07744531394f2ccd8ea5f34b68793f7f71b709
    level1/44:
      fileName: 44_Average_Pooling_1D.py
      contentDigest: sha256:2c55c057fff2439d7bf30ad1cd33b9e72da6b9996cfc2f2bbde981e114a5b774
    level1/45:
      fileName: 45_Average_Pooling_2D.py
      contentDigest: sha256:3abae4a4776630cc55e066f3878c268e9338b4a936d50a38d8bd62d3bdefe1ba
    level1/46:
      fileName: 46_Average_Pooling_3D.py
      contentDigest: sha256:bb683a01c421e1e289b7cd765a7c199317984f4fccad885e69acf32fa97ce3d3
    level1/47:
      fileName: 47_Sum_reduction_over_a_dimension.py
      contentDigest: sha256:537d2ff381740bdb54b5208f82187564f6733a30df918edbbf7a49d64bef17ab
    level1/48:
      fileName: 48_Mean_reduction_over_a_dimension.py
      contentDigest: sha256:5fedf7c91096731d6d0edf00ade5b31b835c07e39be159512446fb4479fd5b35
    level1/49:
      fileName: 49_Max_reduction_over_a_dimension.py
      contentDigest: sha256:12982f0f62a711d355a4f037edff6b92581032bec387e5b40f3e0d8c384f9b9f
    level1/50:
      fileName: 50_conv_standard_2D__square_input__square_kernel.py
      contentDigest: sha256:86ecad0e77b2c9f81d6c171f1325e85f4f23ae9ad4410bbfd096fca62e84d673
    level1/51:
      fileName: 51_Argmax_over_a_dimension.py
      contentDigest: sha256:d6a2057c4c95a9737985b2b8ffda23595f812557c26a2263fec8edd594c61fbe
    level1/52:
      fileName: 52_Argmin_over_a_dimension.py
      contentDigest: sha256:e1764caddce33679126f225b4da455a95978be85ccf79a372e3ef549ee35ba8f
    level1/53:
      fileName: 53_Min_reduction_over_a_dimension.py
      contentDigest: sha256:db0c4b3f62e99ffc3a2cacd10c919db886f49c6ec9d97b9fc1ce14ff1e0925a7
    level1/54:
      fileName: 54_conv_standard_3D__square_input__square_kernel.py
      contentDigest: sha256:98b074edf89802ed79b9b99c37d94eb1d781ab46037614390046ebf92a1f2f0d
    level1/55:
      fileName: 55_conv_standard_2D__asymmetric_input__square_kernel.py
      contentDigest: sha256:47145a97c980da1d78d88da5b63d2c6aab9a4b172509f3b3663137865b9485ee
    level1/56:
      fileName: 56_conv_standard_2D__asymmetric_input__asymmetric_kernel.py
      contentDigest: sha256:c04ef3c4088981e9d3547eed0a0620e8ede3d0af4bff935e4a3e7ba9ba9aa652
    level1/57:
      fileName: 57_conv_transposed_2D__square_input__square_kernel.py
      contentDigest: sha256:9e84df45806e4fa36bef9b8ef98f255d86470ff81735e9ee98d2c721634fde52
    level1/58:
      fileName: 58_conv_transposed_3D__asymmetric_input__asymmetric_kernel.py
      contentDigest: sha256:1673075fe1a9d3fa00f625f0059011c9aa7aa864d8030311673dab91fb9b3564
    level1/59:
      fileName: 59_conv_standard_3D__asymmetric_input__square_kernel.py
      contentDigest: sha256:fc6c48ace0b1c31d0eedd3c9ff5eca70dd5c84c0b50b9ce01a27eb8df51ca684
    level1/60:
      fileName: 60_conv_standard_3D__square_input__asymmetric_kernel.py
      contentDigest: sha256:3f7204c138ec6d09c25c38f39be1d5b7f43f4fa5270d68fe0323ad9b3149ffb9
    level1/61:
      fileName: 61_conv_transposed_3D__square_input__square_kernel.py
      contentDigest: sha256:e60fffd91a6a43eeefb5069f4dd0f2316c7114f5bd3ca5264723b5d0531e9c76
    level1/62:
      fileName: 62_conv_standard_2D__square_input__asymmetric_kernel.py
      contentDigest: sha256:033e91bf69225f07e61484d14450903e3d67e7cee1a119abd8b19d3e73a0c849
    level1/63:
      fileName: 63_conv_standard_2D__square_input__square_kernel.py
      contentDigest: sha256:18b1d4ea7b3a52714f3607268b8a38b7457b2adcce2dc918bcdbf33cc267b463
    level1/64:
      fileName: 64_conv_transposed_1D.py
      contentDigest: sha256:0ad1a7811c8916691ae516c366a1ac888b011cf5699dd8b2e2a569cbef697c75
    level1/65:
      fileName: 65_conv_transposed_2D__square_input__asymmetric_kernel.py
      contentDigest: sha256:5a2f6a47e83931e2c3d1e78cff3f6793415f963308ba0c2eb5c1a27596c3cfde
    level1/66:
      fileName: 66_conv_standard_3D__asymmetric_input__asymmetric_kernel.py
      contentDigest: sha256:649fc141b68b3cd3fa83cdd3dda9a0e02f0367eb0a8307fe7fbe8b5968a305eb
    level1/67:
      fileName: 67_conv_standard_1D.py
      contentDigest: sha256:d0ddb9f06cbe48f3930a31062b12514fb23eb9bb23500160f1085f795044b205
    level1/68:
      fileName: 68_conv_transposed_3D__square_input__asymmetric_kernel.py
      contentDigest: sha256:eb318ee386ec2d3581938f4099366a8872936949104eabe312ec325ffdc0abbc
    level1/69:
      fileName: 69_conv_transposed_2D__asymmetric_input__asymmetric_kernel.py
      contentDigest: sha256:6014891f7ba7a66ef05c012ab98e086b042fc10ec8a2d6af4f89b00f95861095
    level1/70:
      fileName: 70_conv_transposed_3D__asymmetric_input__square_kernel.py
      contentDigest: sha256:8b56475485149dc43e7475f12434b687dbd9f05fa10738cf7595337aff7adff3
    level1/71:
      fileName: 71_conv_transposed_2D__asymmetric_input__square_kernel.py
      contentDigest: sha256:02bb0b2e7744eb4c7d6576e135400b03da21efa4b999cef2ab4e5a44f49fd295
    level1/72:
      fileName: 72_conv_transposed_3D_asymmetric_input_asymmetric_kernel___strided_padded_grouped_.py
      contentDigest: sha256:e157db716a0915aa5ce7a23dc4c4b249e856cba1980cfd21c335630577382dc1
    level1/73:
      fileName: 73_conv_transposed_3D_asymmetric_input_square_kernel__strided_padded__grouped.py
      contentDigest: sha256:4622db3c59f819c43af8ac286c1e5b52d5464d0a502745688fe07c5cac087a9a
    level1/74:
      fileName: 74_conv_transposed_1D_dilated.py
      contentDigest: sha256:25c5106ef9f520916e0d8e778aad984fc6e88008951f0c9458f90dec80976e5e
    level1/75:
      fileName: 75_conv_transposed_2D_asymmetric_input_asymmetric_kernel_strided__grouped____padded____dilated__.py
      contentDigest: sha256:1926419776cf1be2030acb76de1e4a78d3cb8b8f172ffa74786bf3947a4c2bca
    level1/76:
      fileName: 76_conv_standard_1D_dilated_strided__.py
      contentDigest: sha256:83736e4c38632e0f72bcba6b3b74065b2dba668913e1b1161f9b5ad8b37e64e3
    level1/77:
      fileName: 77_conv_transposed_3D_square_input_square_kernel___padded____dilated____strided__.py
      contentDigest: sha256:a16f0026c2249c9f6e3a151fbf3b42db29dd17640a0ef9f001cbd1d09d5f9444
    level1/78:
      fileName: 78_conv_transposed_2D_asymmetric_input_asymmetric_kernel___padded__.py
      contentDigest: sha256:0044003d489f732f5679fe7ea162d4a8a10a647503d097826b53fc3e255a8a51
    level1/79:
      fileName: 79_conv_transposed_1D_asymmetric_input_square_kernel___padded____strided____dilated__.py
      contentDigest: sha256:9e1baebd13c14f9b6883023e6ca7881f8d95aa529f01b4c95e54ad713295cc89
    level1/80:
      fileName: 80_conv_standard_2D_square_input_asymmetric_kernel___dilated____padded__.py
      contentDigest: sha256:4706128a7dfef02da3d2ebb72874eb81db833c6b6369b5413d40985e8ad0ea39
    level1/81:
      fileName: 81_conv_transposed_2D_asymmetric_input_square_kernel___dilated____padded____strided__.py
      contentDigest: sha256:8f292796522673552a00abd3f89843964ea9e60b06770c4554c9cba602c3499e
    level1/82:
      fileName: 82_conv_depthwise_2D_square_input_square_kernel.py
      contentDigest: sha256:23578d4c1257ee9c2b86ab8969eb91292aca2b9699ab15b2b72ea7e8d438078f
    level1/83:
      fileName: 83_conv_depthwise_2D_square_input_asymmetric_kernel.py
      contentDigest: sha256:09f5690aceba6d92769440e5a2698a76aec7b1f45d63e3198af5884c4d40ea10
    level1/84:
      fileName: 84_conv_depthwise_2D_asymmetric_input_square_kernel.py
      contentDigest: sha256:1af31dab803ef4f4e5b94f7bbe54260ef23930715610d1cbd8e7cdcd88e5c45c
    level1/85:
      fileName: 85_conv_depthwise_2D_asymmetric_input_asymmetric_kernel.py
      contentDigest: sha256:5538e14c57c791611e5e6a663cbed1051af510257a603100a25cbebc78b7a8aa
    level1/86:
      fileName: 86_conv_depthwise_separable_2D.py
      contentDigest: sha256:cee48ffdb13900385835c6390154a3886bd9ad8b84154ae1d37f0148cd8feabe
    level1/87:
      fileName: 87_conv_pointwise_2D.py
      contentDigest: sha256:5608fbde926998ce10992790b9c1b09a15481cbd005472b0ad54d70db41eb1d8
    level1/88:
      fileName: 88_MinGPTNewGelu.py
      contentDigest: sha256:4c715023579e2edc7d7af2a6799ea6cb9ef1b9278670cfbe2d0e61d111003c4f
    level1/89:
      fileName: 89_cumsum.py
      contentDigest: sha256:24eea19436dc41aa36ae3364b422d784c4f20175903f894e06beeb9cff15c02d
    level1/90:
      fileName: 90_cumprod.py
      contentDigest: sha256:17408793b4846d75bef22fff5c2a16c7d836409eabc0476c8060f75183a64665
    level1/91:
      fileName: 91_cumsum_reverse.py
      contentDigest: sha256:170f4bb30f01abdec9b149d78a816e66bdc93967253ade8244dca1b8372038fd
    level1/92:
      fileName: 92_cumsum_exclusive.py
      contentDigest: sha256:ec1551c196130f5d7fae707f0750016c35b988e76aa3f1657da4347f463ced86
    level1/93:
      fileName: 93_masked_cumsum.py
      contentDigest: sha256:8b1591c5c8242968acc0677a4a1308b7a704534724782c3858b4cb0b10828769
    level1/94:
      fileName: 94_MSELoss.py
      contentDigest: sha256:1bc23c8534d817cd5acff184eb8d3849f43b96b6dffcde6ab78a1c71a8fe64f3
    level1/95:
      fileName: 95_CrossEntropyLoss.py
      contentDigest: sha256:4cdfaaf1c2118369987c7a0c24b4487fee4bb90fdce50f592bded59cf61ae9bd
    level1/96:
      fileName: 96_HuberLoss.py
      contentDigest: sha256:51a7c78a527206ba8da2b24cbbfd3c8a043146a9d690d4304c5e95a199425747
    level1/97:
      fileName: 97_ScaledDotProductAttention.py
      contentDigest: sha256:a07ca5135657c2ea29f7b7a66ec1815560858ad69fa88221bfc0f82bd5648091
    level1/98:
      fileName: 98_KLDivLoss.py
      contentDigest: sha256:ff13e10c26851cc7262cd993dd289ad21b18dbb1dd65bb2159d7052582b1ccd5
    level1/99:
      fileName: 99_TripletMarginLoss.py
      contentDigest: sha256:07fce40303b9ba5fdc3e5b6ae61c35ed47ac291e9e0f4e62c21a8ba2763cea0c
    level1/100:
      fileName: 100_HingeLoss.py
      contentDigest: sha256:8e7ab261247e266e1b765957db04ea6972ac5dc9544607c059848d2417d5d3a1
