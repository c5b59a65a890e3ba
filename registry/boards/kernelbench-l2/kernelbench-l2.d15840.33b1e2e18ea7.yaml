apiVersion: kledger/v1
kind: ProblemSet
metadata:
  name: kernelbench-l2
  title: KernelBench level 2
  description: Fusions, at KernelBench's own sizes, as of its commit 423217d.
  labels:
    credit: KernelBench (ScalingIntelligence/KernelBench)
    license: MIT
  sourceRefs:
  - url: https://github.com/ScalingIntelligence/KernelBench/tree/423217d9fda91e0c2d67e4a43bf62f96f6d104f1/KernelBench/level2
spec:
  problems:
    level2/1:
      fileName: 1_Conv2D_ReLU_BiasAdd.py
      contentDigest: sha256:45ee3a3db038396c982207b36812086bf1b94472ebbf229c5e76c5ea0b90f89f
    level2/2:
      fileName: 2_ConvTranspose2d_BiasAdd_Clamp_Scaling_Clamp_Divide.py
      contentDigest: sha256:2b69e31d12d28d291fb5b56634176269ba6513e8d240fc01d6f8a7b706abc109
    level2/3:
      fileName: 3_ConvTranspose3d_Sum_LayerNorm_AvgPool_GELU.py
      contentDigest: sha256:43613691d1dec5ccfab8b70311ec83621c1f305ecceea490a053859d3c5b10a5
    level2/4:
      fileName: 4_Conv2d_Mish_Mish.py
      contentDigest: sha256:7a234db325da9476ea44646c12e54dab1a84d8d16d993fa1061564e7f5ec0afa
    level2/5:
      fileName: 5_ConvTranspose2d_Subtract_Tanh.py
      contentDigest: sha256:442f35521753e48196379d5a4659d13d979817fd605cfb1a1a205b536faa90cc
    level2/6:
      fileName: 6_Conv3d_Softmax_MaxPool_MaxPool.py
      contentDigest: sha256:55322b483d9bf27e0fefcdfd0e25f53172c194da6b47154d40bd39f781c60a46
    level2/7:
      fileName: 7_Conv3d_ReLU_LeakyReLU_GELU_Sigmoid_BiasAdd.py
      contentDigest: sha256:cd0390e07dda478af0316a61bd1a407677992229ffdf3fa857d143e40a8533d7
    level2/8:
      fileName: 8_Conv3d_Divide_Max_GlobalAvgPool_BiasAdd_Sum.py
      contentDigest: sha256:80e0126cbb0f9287f7118cba2e8bfa73c1c3401b6f590e10bc240bdd0223d06a
    level2/9:
      fileName: 9_Matmul_Subtract_Multiply_ReLU.py
      contentDigest: sha256:110e75834cd898f532262ce516e318b8e7a9e85acda705baefcebe687ff85b21
    level2/10:
      fileName: 10_ConvTranspose2d_MaxPool_Hardtanh_Mean_Tanh.py
      contentDigest: sha256:a8f0fab54e125017083473ddee3bcff6546b4eda28ba98cacbebfbe14ae8130b
    level2/11:
      fileName: 11_ConvTranspose2d_BatchNorm_Tanh_MaxPool_GroupNorm.py
      contentDigest: sha256:e10fa44d0dbc6f6d9b7fff411dae2730502c2b15236d9ec1097e7deff37f1981
    level2/12:
      fileName: 12_Gemm_Multiply_LeakyReLU.py
      contentDigest: sha256:0150537a4e53a29b1436d22667aa05b26c30301dd865d5ccf0f929b2c0cc29f6
    level2/13:
      fileName: 13_ConvTranspose3d_Mean_Add_Softmax_Tanh_Scaling.py
      contentDigest: sha256:f33a027962c4ffa7b73bc48fe1e26e38d878c21b084e0c2a0a94c0bc290bd4f3
    level2/14:
      fileName: 14_Gemm_Divide_Sum_Scaling.py
      contentDigest: sha256:8bd6a36d6dafc8916d9b47d413f668fb7a4c25444378717a4c09f495b3891cd2
    level2/15:
      fileName: 15_ConvTranspose3d_BatchNorm_Subtract.py
      contentDigest: sha256:43f63a8c7edfdde89349af7fb8c8820a73586cb28d6057c46d5e562f374cef6a
    level2/16:
      fileName: 16_ConvTranspose2d_Mish_Add_Hardtanh_Scaling.py
      contentDigest: sha256:3a5a97178dad5b980b33f35b7712826a08a92a5fd8a486a22cdabc84b97dcc15
    level2/17:
      fileName: 17_Conv2d_InstanceNorm_Divide.py
      contentDigest: sha256:bf60129922d425401714b89cf7568b2b6a793ab4303273b24d1d00ed41ed3565
    level2/18:
      fileName: 18_Matmul_Sum_Max_AvgPool_LogSumExp_LogSumExp.py
      contentDigest: sha256:0a7391a12a0c88164045b68580b57f51efee843465aa0060d86fbb5f00f65861
    level2/19:
      fileName: 19_ConvTranspose2d_GELU_GroupNorm.py
      contentDigest: sha256:b7b68e7498c80dfe9491981ef97feb07aa684ce7229943d2cc701fdb83fb509c
    level2/20:
      fileName: 20_ConvTranspose3d_Sum_ResidualAdd_Multiply_ResidualAdd.py
      contentDigest: sha256:d5977ca8e549aac43aa5b4fd78dcbfc11784961891668ed5008fb0978d3e4a61
    level2/21:
      fileName: 21_Conv2d_Add_Scale_Sigmoid_GroupNorm.py
      contentDigest: sha256:c6488d1d4bebd1b43893cd490871dea02f97c7962e25aa79f9f70530926ac454
    level2/22:
      fileName: 22_Matmul_Scale_ResidualAdd_Clamp_LogSumExp_Mish.py
      contentDigest: sha256:3ff6a8c5da733c978b3c86bbbba3190e487ae959b63d4501715e60489b6baab9
    level2/23:
      fileName: 23_Conv3d_GroupNorm_Mean.py
      contentDigest: sha256:9677116401cf1ec4ac00eb19cb6f08762d63b87b137e6ed10f2c8ec3741310fb
    level2/24:
      fileName: 24_Conv3d_Min_Softmax.py
      contentDigest: sha256:1aad5ff832f3cd5ec353df0d9c040daea4fcddd1bcd6391189a81b94e3fba19a
    level2/25:
      fileName: 25_Conv2d_Min_Tanh_Tanh.py
      contentDigest: sha256:15e3e645a6012d772f1197e988d8a0ea4f191ad2459229fecdbe3f1d9ae344b3
    level2/26:
      fileName: 26_ConvTranspose3d_Add_HardSwish.py
      contentDigest: sha256:807660889baed4d0c4abade85efaec7f9c1c0c2897b812a281c6f8d0d3748852
    level2/27:
      fileName: 27_Conv3d_HardSwish_GroupNorm_Mean.py
      contentDigest: sha256:29f0c5f4ddc5b3b7db30e61402fcb6aee535e03274b616a11218893a7c7546bb
    level2/28:
      fileName: 28_BMM_InstanceNorm_Sum_ResidualAdd_Multiply.py
      contentDigest: sha256:5ed41cc50c8b2dfe65d03e642cc471dc3ad7cf6858608c65b911c235946ef00e
    level2/29:
      fileName: 29_Matmul_Mish_Mish.py
      contentDigest: sha256:f7b1c4c4c90d56de3dbd3605ed285d3e68efe5f6d98a245417533371c692b3ec
    level2/30:
      fileName: 30_Gemm_GroupNorm_Hardtanh.py
      contentDigest: sha256:461335ed064d25b193afd8cee6645eb12b37540ce15baa5170f3d61b765d2a90
    level2/31:
      fileName: 31_Conv2d_Min_Add_Multiply.py
      contentDigest: sha256:c66711246404f71123a6edf5ddcd5c0a01e2cd986725d21401424ca0669c85a5
    level2/32:
      fileName: 32_Conv2d_Scaling_Min.py
      contentDigest: sha256:61653138241c49110250399f1544bf07db3eafa939ed6dbdab77d7f96c0e76e7
    level2/33:
      fileName: 33_Gemm_Scale_BatchNorm.py
      contentDigest: sha256:50f77c555d65b3cfc908bce9ee4e13fdf2f1ee82f5bbb3c34d9e544e92b1509b
    level2/34:
      fileName: 34_ConvTranspose3d_LayerNorm_GELU_Scaling.py
      contentDigest: sha256:81095e0048e53905573b62f7e2bb37b77505a9fe4913fd8fe736669ffce3f23c
    level2/35:
      fileName: 35_Conv2d_Subtract_HardSwish_MaxPool_Mish.py
      contentDigest: sha256:40a9db82d8b092243d85dce2406c29c087f3bccb371019f8b89a68eb84769b4b
    level2/36:
      fileName: 36_ConvTranspose2d_Min_Sum_GELU_Add.py
      contentDigest: sha256:e8a14171f06b41a2bb5067e1397d2b1afd928c95272916b3c16dfff811f98316
    level2/37:
      fileName: 37_Matmul_Swish_Sum_GroupNorm.py
      contentDigest: sha256:fe2e8dc5418f1549cb3b6e34535b6f3dee0fc37ecce1b6be19a57ed8733156d4
    level2/38:
      fileName: 38_ConvTranspose3d_AvgPool_Clamp_Softmax_Multiply.py
      contentDigest: sha256:913b9a28fa2c866a5f62c06b02aab327728679f3139783053e5872ce5e8e99b6
    level2/39:
      fileName: 39_Gemm_Scale_BatchNorm.py
      contentDigest: sha256:6f7733e04363f470d27a26eadc7c8ab7b94e9c9a4efc3066e42c4e0df4e53e6f
    level2/40:
      fileName: 40_Matmul_Scaling_ResidualAdd.py
      contentDigest: sha256:333bf992fd77297a4c43f4287b44662dcc43c8036be69d486b28e7a9db7bffd5
    level2/41:
      fileName: 41_Gemm_BatchNorm_GELU_ReLU.py
      contentDigest: sha256:e95f261a671d1b5a425ee132a8975f682420c861b97453340131579d212fc7db
    level2/42:
      fileName: 42_ConvTranspose2d_GlobalAvgPool_BiasAdd_LogSumExp_Sum_Multiply.py
      contentDigest: sha256:0eeb1e46e5bacfed11e5bfddffe6f4fdfd981332e0fb56c4e67b219d6faba3a6
    level2/43:
      fileName: 43_Conv3d_Max_LogSumExp_ReLU.py
      contentDigest: sha256:e274319f222a8938fe0fe51c0f9093bedc7c90f00f1b684ba9be8f39e5db6b19
    level2/44:
      fileName: 44_ConvTranspose2d_Multiply_GlobalAvgPool_GlobalAvgPool_Mean.py
      contentDigest: sha256:8b08cbe307167cb006a00e6f8309bce56dad016b9bc5346c4484b315cfdb411d
    level2/45:
      fileName: 45_Gemm_Sigmoid_LogSumExp.py
      contentDigest: sha256:c206fcec5ac6b6253fb2f86992a865ea2f560fe54ebfd7a7bf542fc9852cd2c4
    level2/46:
      fileName: 46_Conv2d_Subtract_Tanh_Subtract_AvgPool.py
      contentDigest: sha256:b52e744528e32863da06d5a713a9932fc51798c93ee252b57fbde10d769bc0ce
    level2/47:
      fileName: 47_Conv3d_Mish_Tanh.py
      contentDigest: sha256:dad33b133cc3a085e46d7237887e872c4c7c05dd34b48d742f6edabc87aa8b44
    level2/48:
      fileName: 48_Conv3d_Scaling_Tanh_Multiply_Sigmoid.py
      contentDigest: sha256:a2f6bc6b97dfff819695956bdfb21f3a1c6873f81eb6c31e19377b1079a0a157
    level2/49:
      fileName: 49_ConvTranspose3d_Softmax_Sigmoid.py
      contentDigest: sha256:9386889fc80859671b9ef7f3bd3dd182bd0fb5b51067f88407c4e48fb1107f79
    level2/50:
      fileName: 50_ConvTranspose3d_Scaling_AvgPool_BiasAdd_Scaling.py
      contentDigest: sha256:c094d9151eed193c99c1854706203e33d32c7a0e536abf04c81790f873763765
    level2/51:
      fileName: 51_Gemm_Subtract_GlobalAvgPool_LogSumExp_GELU_ResidualAdd.py
      contentDigest: sha256:0a777c0d54e91a3a20d5cc2781e1678b90e4fcda8ed2c1f5e33009e010792b03
    level2/52:
      fileName: 52_Conv2d_Activation_BatchNorm.py
      contentDigest: sha256:e9b0070822d17b3ba2e80c05f20e8bfd70bcde2f92a21d6d6ef811d8f4ddc898
    level2/53:
      fileName: 53_Gemm_Scaling_Hardtanh_GELU.py
      contentDigest: sha256:d296d0b49a0a620b3528506997f600dd7c5635551a13c95b418428bbed50010e
    level2/54:
      fileName: 54_Conv2d_Multiply_LeakyReLU_GELU.py
      contentDigest: sha256:863895c0021967f1c4976bbe0f7c408a6d3e19c92e65255e13c214978c2e67d8
    level2/55:
      fileName: 55_Matmul_MaxPool_Sum_Scale.py
      contentDigest: sha256:ef3a425677ff103d6080f3f3eddf89cee25f5b54cfa13777de51bc0ab39b41e6
    level2/56:
      fileName: 56_Matmul_Sigmoid_Sum.py
      contentDigest: sha256:00070bf8cc6a0d0ff1c4cbb78729620575164e67cb03ef1d646bbab332ae1fa3
    level2/57:
      fileName: 57_Conv2d_ReLU_HardSwish.py
      contentDigest: sha256:6c3068e8639d0fce90e78d72027434237594eafe9e1c0919b56c30edeae9ff88
    level2/58:
      fileName: 58_ConvTranspose3d_LogSumExp_HardSwish_Subtract_Clamp.py
      contentDigest: sha256:d89693a52be9080caf580e0a21691a19d1cf9ef44c31a9466b6df97178ac9c21
    level2/59:
      fileName: 59_Matmul_Swish_Scaling.py
      contentDigest: sha256:af4bfb47631eb3eee01055c0ae090e7452edacb0aa35fa40d117de2675bc2720
    level2/60:
      fileName: 60_ConvTranspose3d_Swish_GroupNorm_HardSwish.py
      contentDigest: sha256:b5f0476a56ce409c0293a0b68bd9f24ac3558916acdc15576890f8665b551bb6
    level2/61:
      fileName: 61_ConvTranspose3d_ReLU_GroupNorm.py
      contentDigest: sha256:6ba34e37873d2f6221865d43dc9e73fe1b0f8db4b5ad82f2d9071a38beae9a22
    level2/62:
      fileName: 62_Matmul_GroupNorm_LeakyReLU_Sum.py
      contentDigest: sha256:9ac23a8651df7ef366e1a9928886bb3fa116fa97d62e5eeba0bc6c138d6bb91e
    level2/63:
      fileName: 63_Gemm_ReLU_Divide.py
      contentDigest: sha256:d4013c4cf5639bd56d28fd036c10c7c9103a6bd3573c3f6f79fd93a79bfc2a5a
    level2/64:
      fileName: 64_Gemm_LogSumExp_LeakyReLU_LeakyReLU_GELU_GELU.py
      contentDigest: sha256:3cb78d4eb7f710768b801f0081fef85a5fb5f119a3e49a00ad97bf4baea33a83
    level2/65:
      fileName: 65_Conv2d_AvgPool_Sigmoid_Sum.py
      contentDigest: sha256:7bd02c41c99f336d8515c06cd299fcd95dcc575f3aa1114b4de84b81cadbe7d4
    level2/66:
      fileName: 66_Matmul_Dropout_Softmax.py
      contentDigest: sha256:7a8bcefb75586bbf0acfcdeb0e8391c8881548fe9b55844c0033a96e9f898a29
    level2/67:
      fileName: 67_Conv2d_GELU_GlobalAvgPool.py
      contentDigest: sha256:3a9572034d80dd060bb523e1d265aa941113a8044ecd30c614e764fdf029d94a
    level2/68:
      fileName: 68_Matmul_Min_Subtract.py
      contentDigest: sha256:89b99c3df1d7d0fa49981c9f5aae7755df1d7dfd1e49b85b09d166e486d2670a
    level2/69:
      fileName: 69_Conv2d_HardSwish_ReLU.py
      contentDigest: sha256:442df07c27315075294d997dcd7ce61310a7d41a8dff4033c33ef4cf61b4727e
    level2/70:
      fileName: 70_Gemm_Sigmoid_Scaling_ResidualAdd.py
      contentDigest: sha256:a1544425f96477bad2814578d9ba2d928568d952527af98bd6acbbd0c2170fbc
    level2/71:
      fileName: 71_Conv2d_Divide_LeakyReLU.py
      contentDigest: sha256:412f9c4244239814ab3cc6d58c0837c7ffbc94e5d63453c88f8388fb28309fad
    level2/72:
      fileName: 72_ConvTranspose3d_BatchNorm_AvgPool_AvgPool.py
      contentDigest: sha256:cc65e3beca217d11df994ed6beb6476909c234b5b5282a1cbfee0c5312908ea6
    level2/73:
      fileName: 73_Conv2d_BatchNorm_Scaling.py
      contentDigest: sha256:5c2d1c40a5ba00505f8c18579b377052c92ecce39bb3c405dba42ee05a1d7740
    level2/74:
      fileName: 74_ConvTranspose3d_LeakyReLU_Multiply_LeakyReLU_Max.py
      contentDigest: sha256:7d05e9bcc2a444487b190089498e25fdcfd236ea00b844a5459ac13ce8121833
    level2/75:
      fileName: 75_Gemm_GroupNorm_Min_BiasAdd.py
      contentDigest: sha256:5485a335508d1a92464b644e2be1d166a9072bb0f62d3e2c3426dd4768e06342
    level2/76:
      fileName: 76_Gemm_Add_ReLU.py
      contentDigest: sha256:88e932ace4f16e0477574c5c99b8d5665393e02f82f664dc99f2e22a2674ea42
    level2/77:
      fileName: 77_ConvTranspose3d_Scale_BatchNorm_GlobalAvgPool.py
      contentDigest: sha256:cc3dcfba9cd5526d515917bbae7ee2af7d7694322a91a96a4461e73ec8a6278b
    level2/78:
      fileName: 78_ConvTranspose3d_Max_Max_Sum.py
      contentDigest: sha256:72724f4f417c8e598702d327ecb7f22356bde897235b2ac93f0f303b6d9bfefe
    level2/79:
      fileName: 79_Conv3d_Multiply_InstanceNorm_Clamp_Multiply_Max.py
      contentDigest: sha256:9355597767e42b73adda3ce5f8d60d70a4d8cd823438b782c88b1270d91a3e2d
    level2/80:
      fileName: 80_Gemm_Max_Subtract_GELU.py
      contentDigest: sha256:44dff2e3c3e9b014df3f41f40e3678aa17830ecc7b161d2f142f556f87ee134c
    level2/81:
      fileName: 81_Gemm_Swish_Divide_Clamp_Tanh_Clamp.py
      contentDigest: sha256:291d748f061f23d3bf97e012c69cf321cb8821159cce45e403af7cfaee7f14ed
    level2/82:
      fileName: 82_Conv2d_Tanh_Scaling_BiasAdd_Max.py
      contentDigest: sha256:1085dcf3a5845103c4dcdec8b8d3932ca48c729502fb101654bec085dae1dd8d
    level2/83:
      fileName: 83_Conv3d_GroupNorm_Min_Clamp_Dropout.py
      contentDigest: sha256:223d45d8423c55369bd0b1277abca1d358a28ad77cf7661f1c6e602c856a694a
    level2/84:
      fileName: 84_Gemm_BatchNorm_Scaling_Softmax.py
      contentDigest: sha256:e6f588ca44598dc81bbd2d626d3c40bda2287a1d1cc644f8afe01b288f1babfe
    level2/85:
      fileName: 85_Conv2d_GroupNorm_Scale_MaxPool_Clamp.py
      contentDigest: sha256:ba63b5b156a347f2f92a607c4a612e2bb1963dbcb9e7f04b3e4f0cb4a294fff3
    level2/86:
      fileName: 86_Matmul_Divide_GELU.py
      contentDigest: sha256:d6fc788bd7aa852d0740320aa786189d89a6489ed9634ee0b28f488d809b335a
    level2/87:
      fileName: 87_Conv2d_Subtract_Subtract_Mish.py
      contentDigest: sha256:ab44c31f27a7265867d3842b7b8e5b2ba9d555d597efe6804d474e45c15aa621
    level2/88:
      fileName: 88_Gemm_GroupNorm_Swish_Multiply_Swish.py
      contentDigest: sha256:eda8a47c825eb3fc49836d6cc0c9cd6ba596cc35ece1d22c871bba198009c6e7
    level2/89:
      fileName: 89_ConvTranspose3d_MaxPool_Softmax_Subtract_Swish_Max.py
      contentDigest: sha256:300030609984e750550fcf6b263c5fe8bba73389cb644cd48085c30be109b0df
    level2/90:
      fileName: 90_Conv3d_LeakyReLU_Sum_Clamp_GELU.py
      contentDigest: sha256:bd2eaa246f1176ad3bfb887b2ca27666f2f801a648cd4ffe5cf6aae49278dcb2
    level2/91:
      fileName: 91_ConvTranspose2d_Softmax_BiasAdd_Scaling_Sigmoid.py
      contentDigest: sha256:3b571801aec40ec4214ffd9ae7dc4a099560a6bc35564c792280331951023c71
    level2/92:
      fileName: 92_Conv2d_GroupNorm_Tanh_HardSwish_ResidualAdd_LogSumExp.py
      contentDigest: sha256:d5732faa8c80a56b551b28f064ced01ed0fe640a57f72b117ee19e01dc71952d
    level2/93:
      fileName: 93_ConvTranspose2d_Add_Min_GELU_Multiply.py
      contentDigest: sha256:3f9c3e542afa320508390c00b28bb407b3999caa919a5885bbd03e2c8f1df547
    level2/94:
      fileName: 94_Gemm_BiasAdd_Hardtanh_Mish_GroupNorm.py
      contentDigest: sha256:649fe2a6aaefeffcd6209c6afb873586c35751756585a9c1a7ab2a11a546c8d3
    level2/95:
      fileName: 95_Matmul_Add_Swish_Tanh_GELU_Hardtanh.py
      contentDigest: sha256:0c5123322ffe7a5436f194147612833f0c1ae0ecbd21788515718d720c8e5d96
    level2/96:
      fileName: 96_ConvTranspose3d_Multiply_Max_GlobalAvgPool_Clamp.py
      contentDigest: sha256:164edd0135adff496adade63a772074630ebf2c13feaa450307d98a9728da2e6
    level2/97:
      fileName: 97_Matmul_BatchNorm_BiasAdd_Divide_Swish.py
      contentDigest: sha256:49ed9c680b1764ddc4b7dfe42a328923ab5b6685afd7dfa702c0587d1cb59685
    level2/98:
      fileName: 98_Matmul_AvgPool_GELU_Scale_Max.py
      contentDigest: sha256:8e5df29ff246f69cde03ab21ab53c706d58cd082014184641332cbb157607eb7
    level2/99:
      fileName: 99_Matmul_GELU_Softmax.py
      contentDigest: sha256:a27769675f355605c1931433193bbf36a309e050c4b27d3e6375938f22329709
    level2/100:
      fileName: 100_ConvTranspose3d_Clamp_Min_Divide.py
      contentDigest: sha256:1f9ce1ae75f5e9986156c1d6e40b525db04d89c11e825c159ef2cc108f7e132e
