"""Train models/phonemes.onnx further. models/README.md says how to gather the data."""

import argparse
import multiprocessing
from functools import partial
from pathlib import Path

from assistant import paths
from training.phonemes import clips, people, synthetic


def make_shard(data: Path, work: Path, seed: int, name: str) -> None:
    shard = work / "clips" / f"{name}.json"
    source, _, number = name.rpartition("-")
    if shard.exists():
        return
    if source in people.SOURCES:
        clips.save(shard, people.clips(data, source, int(number)))
    else:
        clips.save(shard, synthetic.clips(data, name, clips.generator(seed, name)))


def main() -> None:
    shipped = paths.shipped("models") / "phonemes.onnx"
    parser = argparse.ArgumentParser(prog="python -m training.phonemes", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds the public data sets")
    parser.add_argument("--work", type=Path, required=True, help="for clips and checkpoints; a second run resumes")
    parser.add_argument("--start", type=Path, default=shipped, help="the weights to start from (the shipped ones)")
    parser.add_argument("--out", type=Path, default=shipped, help="where the new weights go (over the shipped ones)")
    parser.add_argument("--scale", type=int, default=1, help="multiplies the speech; 4 takes all that is real")
    parser.add_argument("--minutes", type=float, default=4.5, help="of training; the defaults suit a large GPU")
    parser.add_argument("--frames", type=int, default=20_000, help="to a batch; 1500 suits a CPU")
    parser.add_argument("--uses", type=int, default=1, help="of each batch; 3 suits a CPU")
    parser.add_argument("--kept", type=float, default=0.3, help="the share of the starting weights in the result")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if missing := [name for name in (*people.SOURCES, "text", "voices") if not (args.data / name).is_dir()]:
        parser.error(f"{args.data} lacks these folders: {', '.join(missing)}. See models/README.md.")

    names = people.names(args.scale) + synthetic.names(args.scale)
    with multiprocessing.Pool() as pool:
        pool.map(partial(make_shard, args.data, args.work, args.seed), names, chunksize=1)

    from training.phonemes import fit  # PyTorch does not survive a fork

    fit.train(args.work, args.start, args.out, fit.Run(args.minutes, args.frames, args.seed, args.uses, args.kept))


if __name__ == "__main__":
    main()
