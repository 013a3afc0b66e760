"""The network, and its way to and from an ONNX file."""

import math
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from assistant.hearing.phonemes import SHOUTS, SYMBOLS

ENCODED, SPECTRUM = 1024, 160
INPUTS, WIDTH, HEADS = ENCODED + SPECTRUM, 256, 4
DROPOUT, INPUT_DROPOUT, FRAME_DROPOUT = 0.1, 0.15, 0.03


def _silent(layer: nn.Linear) -> nn.Linear:
    """A block that ends in this changes nothing until it has learned, so it can be added to trained weights."""
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class Nearby(nn.Module):
    """A convolution over three frames, written as a matrix product, which a CPU trains far faster."""

    def __init__(self, reach: int, dropout: float = DROPOUT) -> None:
        super().__init__()
        self.reach, self.dropout, self.norm = reach, dropout, nn.LayerNorm(WIDTH)
        self.widen, self.narrow = nn.Linear(3 * WIDTH, 2 * WIDTH), _silent(nn.Linear(2 * WIDTH, WIDTH))

    def forward(self, frames: Tensor) -> Tensor:
        reach, here = self.reach, self.norm(frames)
        padded = functional.pad(here, (0, 0, reach, reach))
        joined = torch.cat([padded[:, : -2 * reach], here, padded[:, 2 * reach :]], dim=-1)
        change: Tensor = self.narrow(functional.relu(self.widen(joined)))
        return frames + functional.dropout(change, self.dropout, self.training)


class Anywhere(nn.Module):
    """Attention over the whole window, to compare one voice with the others."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.project = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = _silent(nn.Linear(WIDTH, WIDTH))

    def forward(self, frames: Tensor) -> Tensor:
        parts = self.project(self.norm(frames)).reshape(frames.shape[0], -1, 3, HEADS, WIDTH // HEADS)
        query, key, value = parts.permute(2, 0, 3, 1, 4).unbind()
        weights = (query @ key.transpose(-1, -2) / math.sqrt(WIDTH // HEADS)).softmax(-1)
        change: Tensor = self.mix((weights @ value).transpose(1, 2).flatten(2))
        return frames + functional.dropout(change, DROPOUT, self.training)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mean, self.scale = nn.Buffer(torch.zeros(INPUTS)), nn.Buffer(torch.ones(INPUTS))
        self.enter = nn.Linear(INPUTS, WIDTH)
        self.front = nn.Sequential(Nearby(1), Anywhere(), Nearby(2), Nearby(4))
        self.body = nn.Sequential(
            Nearby(1), Nearby(2), Anywhere(), Nearby(1), Nearby(3), Nearby(1), nn.LayerNorm(WIDTH)
        )
        self.leave, self.shouts = nn.Linear(WIDTH, len(SYMBOLS)), nn.Linear(WIDTH, len(SHOUTS))

    def forward(self, features: Tensor) -> Tensor:
        features = (features - self.mean) * self.scale
        if self.training:
            features = features * functional.dropout(torch.ones_like(features[:, :1]), INPUT_DROPOUT)
            features = features * (torch.rand_like(features[..., :1]) > FRAME_DROPOUT)
        frames = self.body(self.front(self.enter(features)))
        return torch.cat([self.leave(frames).float().log_softmax(-1), self.shouts(frames).float()], dim=-1)


def load(file: Path) -> Network:
    """Read back what `export` wrote. Blocks that the file lacks start silent."""
    graph, network = onnx.load(file).graph, Network()
    stored = {weight.name: torch.tensor(onnx.numpy_helper.to_array(weight)) for weight in graph.initializer}
    for node in (node for node in graph.node if node.op_type == "MatMulInteger"):
        # Matrices lose their names in export, but their nodes are named like /body/body.0/widen/MatMul_quant.
        layer, matrix = ".".join(node.name.split("/")[-3:-1]).lstrip("."), node.input[1].removesuffix("_quantized")
        steps = stored[f"{matrix}_quantized"].float() - stored[f"{matrix}_zero_point"]
        stored[f"{layer}.weight"] = (steps * stored[f"{matrix}_scale"]).T
    network.load_state_dict({name: stored.get(name, fresh) for name, fresh in network.state_dict().items()})
    return network


def export(network: Network, target: Path) -> None:
    example, axes = (torch.zeros(1, 50, INPUTS),), {"features": {1: "frames"}}
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "network.onnx"
        torch.onnx.export(
            network.cpu().eval(), example, full, input_names=["features"], dynamic_axes=axes, dynamo=False
        )
        quantize_dynamic(full, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
