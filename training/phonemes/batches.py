"""Scenes of one length, as tensors. Each batch follows from its number alone, so a run can resume."""

from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from assistant.hearing.phonemes import SHOUTS
from training.phonemes.library import Catalogue
from training.phonemes.scenes import SEATS, Piece, Scene

LENGTHS = [26, 30, 35, 40, 46, 52, 60, 68, 78, 90, 108, 128]  # frames, as the recogniser's looks are


class Batch(NamedTuple):
    plays: Tensor  # the fields of each Play, with the tracks of all scenes numbered together
    voted: Tensor  # by scene, frame and vote: whether that vote is being said
    rows: Tensor  # the scene of each piece
    pieces: Tensor  # the first frame of each, its end frame and its number of sounds
    sounds: Tensor
    shelves: str  # a line for each piece


class Batches(torch.utils.data.Dataset[Batch]):
    def __init__(self, catalogue: Catalogue, frames: int, seed: int) -> None:
        self._catalogue, self._frames, self._seed = catalogue, frames, seed

    def __getitem__(self, number: int) -> Batch:
        rng, length = Random(f"{self._seed} {number}"), LENGTHS[number * 5 % len(LENGTHS)]
        # A short scene teaches less than a long one, but not in proportion.
        scenes = [Scene(self._catalogue, length, rng) for _ in range(max(1, self._frames // (length + 20)))]
        plays = [(row * (SEATS + 1) + p.track, *p[1:]) for row, scene in enumerate(scenes) for p in scene.plays]
        pieces: list[tuple[int, Piece]] = [(row, piece) for row, scene in enumerate(scenes) for piece in scene.pieces()]
        pieces = pieces or [(0, Piece(0, 1, ()))]
        voted = torch.zeros(len(scenes), length, len(SHOUTS), dtype=torch.bool)
        for row, piece in pieces:
            if piece.vote is not None:
                voted[row, piece.first : piece.end, piece.vote] = True
        return Batch(
            torch.tensor(plays, dtype=torch.float64),
            voted,
            torch.tensor([row for row, _ in pieces]),
            torch.tensor([(piece.first, piece.end, len(piece.sounds)) for _, piece in pieces]),
            torch.tensor([sound for _, piece in pieces for sound in piece.sounds], dtype=torch.long),
            "\n".join(piece.shelf for _, piece in pieces),
        )
