apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x256x32000x5x4x2x0-average-pooling-1d-fp16-tileops-cost
spec:
  workloadDigest: sha256:b905d7ce9df18ce1d2406198152d822eff458e594559c731dd949023e49747ba
  flops: 0
  bytes: 40960000
  compulsoryBytes:
    read: 32768000
    written: 8192000
  dtype: fp16
  method: the sizes of its tensors
