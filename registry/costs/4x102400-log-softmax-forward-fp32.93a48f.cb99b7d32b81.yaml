apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-log-softmax-forward-fp32-tileops-cost
spec:
  workloadDigest: sha256:6c3ad08b399b0c99e84c9678eb2f4112e61c33e31161a141ef6b537bcaea66ef
  flops: 0
  bytes: 3276800
  compulsoryBytes:
    read: 1638400
    written: 1638400
  dtype: fp32
  method: the sizes of its tensors
