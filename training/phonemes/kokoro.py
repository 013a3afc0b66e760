"""Kokoro-82M, with control of each sound's length and of the pitch, for drawls and shouts.

Nearly all of its work is in its last part, the vocoder. That is run in PyTorch, so that a GPU can take it.
"""

import json
from itertools import product

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import numpy_helper
from torch import Tensor
from torch.nn import functional

from assistant import downloads
from assistant.hearing.speech_detector import session
from assistant.sound import Samples

KOKORO_RATE = 24_000
NODE, WEIGHT = "/decoder/decoder/generator/", "decoder.decoder.generator."  # how the vocoder's names begin
BLOCKS = ["noise_res.0", "noise_res.1", *(f"resblocks.{number}" for number in range(6))]
LAYERS = list(product(BLOCKS, range(3), (1, 2)))
CONTROLS = {"stretch": "/encoder/Div_output_0", "pitch": "/encoder/Squeeze_output_0"}
# What the vocoder is given: the frames, the spectrum of the pitch's harmonics, and the style of each layer.
HANDED_OVER = ["/decoder/decoder/decode.3/Div_4_output_0", f"{NODE}Concat_3_output_0"]
HANDED_OVER += [f"{NODE}{block}/adain{half}.{step}/fc/Gemm_output_0" for block, step, half in LAYERS]


def _front(model: onnx.ModelProto) -> bytes:
    """The graph with inputs for the controls, and without the vocoder."""
    graph = model.graph
    for name, tensor in CONTROLS.items():
        index, node = next((i, node) for i, node in enumerate(graph.node) if tensor in node.output)
        node.output[0] = f"before_{name}"
        graph.node.insert(index + 1, onnx.helper.make_node("Mul", [f"before_{name}", name], [tensor]))
        graph.input.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [f"n_{name}"]))
    needed, nodes = set(HANDED_OVER), []
    for node in reversed(graph.node):
        if needed.intersection(node.output):
            needed.update(node.input)
            nodes.append(node)
    outputs = [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in HANDED_OVER]
    weights = [weight for weight in graph.initializer if weight.name in needed]
    front = onnx.helper.make_graph(nodes[::-1], "front", graph.input, outputs, weights)
    return onnx.helper.make_model(
        front, opset_imports=model.opset_import, ir_version=model.ir_version
    ).SerializeToString()


class Kokoro:
    def __init__(self) -> None:
        folder = downloads.pinned("kokoro")
        model = onnx.load(folder / "model_quantized.onnx")
        self.vocabulary = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        stored = {weight.name: weight for weight in model.graph.initializer}
        makers = {output: node for node in model.graph.node for output in node.output}

        def tensor(name: str) -> Tensor:
            return torch.tensor(numpy_helper.to_array(stored[name]), dtype=torch.float32, device=self._device)

        self._alphas = [tensor(f"{WEIGHT}{block}.alpha{half}.{step}") for block, step, half in LAYERS]
        self._convolutions = {}
        for node in model.graph.node:
            if node.name.startswith(NODE) and node.op_type.startswith("Conv") and "stft" not in node.name:
                name = ".".join(node.name.removeprefix(NODE).split("/")[:-1])
                weight = tensor(node.input[1])
                if node.op_type == "ConvInteger":
                    weight = (weight - tensor(node.input[3])) * tensor(makers[f"{WEIGHT}{name}.bias_scale"].input[1])
                sizes = {attribute.name: attribute.ints[:1] for attribute in node.attribute}
                shape = {"stride": sizes["strides"], "padding": sizes["pads"], "dilation": sizes["dilations"]}
                self._convolutions[name] = weight, tensor(f"{WEIGHT}{name}.bias"), shape
        self._front = session(_front(model))

    def __call__(self, sounds: list[str], **controls: NDArray[np.floating]) -> Samples:
        """`controls` are Kokoro's own style and speed, and our stretch and pitch."""
        feed = {name: np.array(values, np.float32) for name, values in controls.items()}
        ids = np.array([[self.vocabulary[sound] for sound in sounds]])
        frames, harmonics, *styles = self._front.run(None, {"input_ids": ids, **feed})
        handed = (torch.from_numpy(part).to(self._device) for part in (frames, harmonics, np.hstack(styles)[0]))
        # cuDNN would plan anew for every length of clip.
        with torch.inference_mode(), torch.backends.cudnn.flags(enabled=False):
            return self._vocode(*handed).cpu().numpy()

    def _convolve(self, name: str, frames: Tensor) -> Tensor:
        weight, bias, shape = self._convolutions[name]
        convolve = functional.conv_transpose1d if name.startswith("ups") else functional.conv1d
        return convolve(frames, weight, bias, **shape)

    def _vocode(self, frames: Tensor, harmonics: Tensor, style: Tensor) -> Tensor:
        """iSTFTNet, as in StyleTTS 2."""
        styles = style.split([2 * alpha.numel() for alpha in self._alphas])
        layers = dict(zip(LAYERS, zip(styles, self._alphas)))

        def residual(block: str, frames: Tensor) -> Tensor:
            for step in range(3):
                change = frames
                for half in (1, 2):
                    styled, alpha = layers[block, step, half]
                    gain, shift = styled.chunk(2)
                    change = functional.group_norm(change, len(gain), 1 + gain, shift)
                    change = change.addcdiv((alpha * change).sin().square(), alpha)
                    change = self._convolve(f"{block}.convs{half}.{step}", change)
                frames = frames + change
            return frames

        for stage in range(2):
            frames = self._convolve(f"ups.{stage}", functional.leaky_relu(frames, 0.1))
            frames = functional.pad(frames, (stage, 0), "reflect")
            frames = frames + residual(f"noise_res.{stage}", self._convolve(f"noise_convs.{stage}", harmonics))
            frames = torch.stack([residual(f"resblocks.{3 * stage + n}", frames) for n in range(3)]).mean(0)
        size, phase = self._convolve("conv_post", functional.leaky_relu(frames))[0].cpu().chunk(2)
        return torch.istft(torch.polar(size.exp(), phase.sin()), 20, 5, window=torch.hann_window(20))
