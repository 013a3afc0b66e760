"""MiniLM's weights. Its makers also publish them in half precision, at half the size, but only inside an ONNX file."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save_file

from assistant import downloads
from assistant.errors import Offline, Problem
from assistant.reader.network import ENCODER

# Field numbers, from onnx.proto.
GRAPH, NODES, TENSORS = 7, 1, 5
INPUTS, NODE_NAME, OPERATION = 1, 3, 4
SHAPE, TENSOR_NAME, DATA = 1, 8, 9


def folder() -> Path:
    if not downloads.is_ready(ENCODER):
        try:
            return downloads.pinned(f"{ENCODER}-half", _unpack)
        except Offline:
            raise
        except Problem:  # that file is taken from a branch, where it may change
            pass
    return downloads.pinned(ENCODER)


def at_half_precision(weights: Any) -> Any:
    """So that a table reads alike whichever of the two files it has."""
    return weights.astype(np.float16).astype(np.float32)


def _fields(message: bytes, *numbers: int) -> list[list[Any]]:
    """The values of each of these fields. The onnx package would cost more than the smaller file saves."""
    from google.protobuf.empty_pb2 import Empty
    from google.protobuf.unknown_fields import UnknownFieldSet

    fields = UnknownFieldSet(Empty.FromString(message))
    return [[field.data for field in fields if field.field_number == number] for number in numbers]


def _unpack(folder: Path) -> None:
    [[graph]] = _fields((file := folder / "model_O4.onnx").read_bytes(), GRAPH)
    nodes, tensors = _fields(graph, NODES, TENSORS)
    # A matrix is transposed, and has lost its name to the node that uses it: /encoder/layer.0/output/dense/MatMul.
    layers = {
        inputs[1]: ".".join(node.decode().split("/")[1:-1])
        for inputs, [node], operation in (_fields(each, INPUTS, NODE_NAME, OPERATION) for each in nodes)
        if operation == [b"MatMul"]
    }
    weights = {}
    for shape, [name], data in (_fields(each, SHAPE, TENSOR_NAME, DATA) for each in tensors):
        if name in layers:
            weights[f"{layers[name]}.weight"] = np.frombuffer(data[0], "<f2").reshape(shape).T.copy()
        elif name.endswith((b".weight", b".bias")):
            weights[name.decode()] = np.frombuffer(data[0], "<f2").reshape(shape)
    save_file(weights, folder / "model.safetensors")
    file.unlink()
