"""Compiles what each starter kernel would launch, for a target that need not be present."""

import runpy
import sys
from pathlib import Path

import torch
import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

TARGETS = {"cubin": GPUTarget("cuda", 90, 32), "hsaco": GPUTarget("hip", "gfx942", 64)}
TYPES = {torch.float32: "*fp32", torch.bfloat16: "*bf16", int: "i32", float: "fp32"}


def compile_launch(kernel, *arguments, grid, warmup, **named):
    given = dict(zip(kernel.arg_names, arguments, strict=False))
    constants = {name: named.pop(name) for name in kernel.arg_names if name not in given}
    signature = {name: TYPES[getattr(one, "dtype", type(one))] for name, one in given.items()}
    source = ASTSource(kernel, signature | dict.fromkeys(constants, "constexpr"), constants)
    for binary, target in TARGETS.items():
        built = triton.compile(source, target, named)
        print(kernel.__name__, target.arch, built.asm[binary][1:4].decode())


if __name__ == "__main__":
    triton.JITFunction.run = compile_launch
    for path in map(Path, sys.argv[1:]):
        inputs = runpy.run_path(str(path.with_name("reference.py")))["get_inputs"]()
        runpy.run_path(str(path))["run"](*(one.bfloat16() for one in inputs))
