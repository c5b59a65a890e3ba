"""One table of queries on the sample registry, for the command line and for the search box."""

# query -> for each of the first results, its value and what differs; or words of the error.
CASES = {
    "rmsnorm gpu:H100 dtype:bf16 hidden_size=4096 evidence:verified": [("21.0 µs", "")],
    "RMS_Norm bfloat16 h100-pcie hidden_size = 1,024": [("9.00 µs", "")],
    'rms norm gpu:"H100 SXM" dtype:torch.bfloat16': [("19.0 µs", "")],
    "rmsnorm gpu:h100sxm5": [("19.0 µs", "")],
    "rmsnorm fp32 batch_size=8": [("70.0 µs", "")],
    "rmsnorm gpu:H100PCIe hidden_size>4096": [("50.0 µs", "")],
    "fused, hidden_size<=1024": [("12.0 µs", "")],
    "family:rmsnorm project:acme language:triton license:mit source:elsewhere hidden_size<2000": [
        ("12.0 µs", "")
    ],
    "rmsnorm fp32 bsz=8 d_model<1m": [("70.0 µs", "")],
    "rmsnorm gpu:a100 fp32 dtype:e4m3": [("70.0 µs", "dtype is fp32")],
    "softmax rows=2": [("5.00 µs", "")],
    "rmsnorm gpu:pcie hidden_size=12000": [("50.0 µs", "hidden_size is 16384")],
    "rmsnorm gpu:A10 fp32": [("70.0 µs", "GPU is NVIDIA A100 SXM4 80GB")],
    "rmsnorm gpu:a100 dtype:fp8 evidence:verified": [
        ("21.0 µs", "GPU is NVIDIA H100 PCIe; dtype is bf16")
    ],
    "rmsnorm gpu:a100 fp32 evidence:verified": [("70.0 µs", "evidence is reported")],
    "rmsnrom gpu:a100 constructor=3": [("70.0 µs", "rmsnorm, not rmsnrom; no axis constructor")],
    "convolution": [],
    "withdrawn": [],
    "colour:red": "unknown filter",
    "evidence:trusted": "unknown evidence",
    "rows=many": "needs a whole number",
    "rmsnorm gpu:": "needs a value",
    "x" * 501: "500 characters",
}
