apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x32x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:15b885d25293295dc0de1ac672fce65b1bf04a957e848c00e01edc5c643c500b
  flops: 274877906944
  bytes: 4312793088
  compulsoryBytes:
    read: 3238002688
    written: 1074790400
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
