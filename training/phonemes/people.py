"""Real speech and real noises, read from public data sets. Each folder is named as its repository is."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from assistant.hearing.whisper import Whisper
from assistant.sound import RATE
from assistant.sound.files import read
from assistant.wording import spelled
from training.phonemes.alignment import breaths
from training.phonemes.clips import Clip

# These speakers are in the tests of real voices, so they are never read.
AN4_TESTED = """fash fbbh fcaw fclc fejs ffmm fkai flmm2 flrp fmjd fplp fsaf2 fsrb fvap fwxs mblb mblw mbmg mcel mcfl
mdcs mdcs2 mdmc mdms2 mdxn mdxs meab mema menk mfaa miry mjda mjdr mjgm mmal mmap mmdg mmkw mmtm mnfe mnjl mrab mrjc2
mrmg msjm msjr mskh msmn mtcv mtje mtos mtxj mwhw""".split()
DIGITS = "zero one two three four five six seven eight nine".split()
VOCAL = "Laugh Cough Sneeze Yawn Breathing MaleScream FemaleScream BabyCry".split()
CLATTER = "Dishes Keys Paper HandsClapping DoorClapping DoorOpening Keyboard Water".split()
PARTS = 8  # shards to a data set
Part = slice  # of its files


def _librispeech(folder: Path, part: Part) -> Iterator[Clip]:
    for listing in sorted(folder.rglob("*.trans.txt")):
        for name, text in (line.split(maxsplit=1) for line in listing.read_text().splitlines()[part]):
            speaker = f"librispeech/{name.split('-')[0]}"
            yield from breaths(read(listing.parent / f"{name}.flac"), text, speaker, "reading", with_phones=True)


def _speechocean(folder: Path, part: Part) -> Iterator[Clip]:
    lines = [line for half in ("train", "test") for line in (folder / half / "text").read_text().splitlines()]
    for name, text in (line.split(maxsplit=1) for line in lines[part]):
        file = folder / "WAVE" / f"SPEAKER{name[1:5]}" / f"{name}.WAV"
        yield from breaths(read(file), text, f"speechocean/{name[1:5]}", "learners")


def _an4(folder: Path, part: Part) -> Iterator[Clip]:
    files = {file.stem: file for file in folder.rglob("*.wav")}
    listed = "".join((folder / "etc" / f"an4_{half}.transcription").read_text() for half in ("train", "test"))
    for text, name, speaker in re.findall(r"([A-Z][A-Z ]*).*\((\w+-(\w+)-b)\)", listed)[part]:
        if speaker not in AN4_TESTED:
            for clip in breaths(read(files[name]), text, f"an4/{speaker}", "spelling"):
                # espeak-ng reads "a" as the article, and "eh" as the letter's name.
                clip.words = [word._replace(text="eh") if word.text == "a" else word for word in clip.words]
                yield clip


def _digits(folder: Path, part: Part) -> Iterator[Clip]:
    for file in sorted(folder.glob("recordings/*_*_?.wav"))[part]:  # ten takes of each are plenty from six people
        digit, speaker, _ = file.stem.split("_")
        yield Clip.saying(DIGITS[int(digit)], f"digits/{speaker}", "word", read(file))


def _many_readers(folder: Path, part: Part) -> Iterator[Clip]:
    """One sentence from each of 251 more LibriSpeech speakers. They come without text, so Whisper labels them."""
    whisper = Whisper()
    for file in sorted(folder.glob("audio_data/librispeech_train-clean-100/*.flac"))[part]:
        samples, speaker = read(file), f"librispeech/{file.stem.split('-')[0]}"
        yield Clip(speaker, "voice", samples)  # whole, for training.voices
        yield from breaths(samples, spelled(whisper.transcribe(samples)), speaker, "voices")


def _life(folder: Path, part: Part) -> Iterator[Clip]:
    for kind, names in (("vocal", VOCAL), ("clatter", CLATTER)):
        for file in [file for name in names for file in sorted((folder / name).glob("*.wav"))][part]:
            yield Clip(f"life/{file.stem}", kind, read(file)[: 4 * RATE])


def _music(folder: Path, part: Part) -> Iterator[Clip]:
    for file in sorted(folder.rglob("*.ogg"))[part]:
        samples = read(file)
        is_long = len(samples) > 20 * RATE
        yield Clip(f"music/{file.stem}", "music" if is_long else "clatter", samples[: (70 if is_long else 4) * RATE])


# Each data set's reader, and how many of its PARTS a run of the smallest scale takes.
SOURCES: dict[str, tuple[Callable[[Path, Part], Iterator[Clip]], int]] = {
    "speech-preprocessing-librispeech": (_librispeech, 2),
    "Resemblyzer": (_many_readers, 2),
    "speechocean762": (_speechocean, 2),
    "an4": (_an4, 8),
    "free-spoken-digit-dataset": (_digits, 8),
    "noise-of-life": (_life, 4),
    "hyperrogue": (_music, 2),
}


def names(scale: int) -> list[str]:
    return [f"{source}-{part}" for source, (_, parts) in SOURCES.items() for part in range(min(PARTS, parts * scale))]


def clips(data: Path, source: str, number: int) -> Iterator[Clip]:
    return SOURCES[source][0](data / source, slice(number, None, PARTS))
