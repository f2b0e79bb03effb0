"""A course's folder, as the bytes that src/course/folder/pack.hpp describes and as the guide reads it."""

import json
import os
import tempfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tools.paths import ROOT
from tools.process import Command, ToolError, capture, say
from tools.toolchain import Toolchain

# As in src/course/folder/sources.cpp and limits.hpp.
MOST_MEGABYTES = 50
SET_ASIDE = (".", "_", "~")
ENDINGS = (".md", ".md.txt", ".tsv", ".png", ".jpg", ".jpeg")


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    summary: str
    pack: bytes  # of only the files that it uses


def _raise(error: OSError) -> None:
    raise error


def require(folder: Path) -> None:
    if not folder.is_dir():
        raise ToolError(f"{folder} is not a folder: give the one that holds course.md.")


def read(folder: Path) -> dict[str, bytes]:
    """The course's files by path, without those that were set aside, which pupils must not get."""
    require(folder)
    files = {}
    room = MOST_MEGABYTES * 1_000_000
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not name.startswith(SET_ASIDE)]
        for name in names:
            path = Path(parent, name)
            if name.startswith(SET_ASIDE) or not (
                name.lower().endswith(ENDINGS) and path.is_file()
            ):
                continue
            if (room := room - path.stat().st_size) < 0:
                raise ToolError(
                    f"With {path} the course is over {MOST_MEGABYTES} MB, which is the limit."
                )
            # macOS may store an accent apart from its letter.
            key = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
            files[key] = path.read_bytes()
    return dict(sorted(files.items()))


def pack(files: dict[str, bytes]) -> bytes:
    return b"".join(
        b"%s\0%d\0%s" % (os.fsencode(path), len(contents), contents)
        for path, contents in files.items()
    )


def load(toolchain: Toolchain, wasm: Path, source: Path | None) -> Course:
    """The course in `source`, with its problems listed, or our own, which the tests check."""
    folder = source or ROOT / "content"
    with tempfile.NamedTemporaryFile() as file:
        file.write(pack(read(folder)))
        file.flush()
        script: Command = [toolchain.program("node"), "tools/describe_course.js", wasm, file.name]
        found = json.loads(capture([*script, *(["--check"] if source else [])], env=toolchain.env))
        packed = Path(file.name).read_bytes()
    if "refusal" in found:
        raise ToolError(f"{folder} could not be opened as a course. {found['refusal']}")
    for problem in found["problems"]:
        say(f"{folder}{os.sep}{problem}")
    if found["problems"]:
        say("The guide is built all the same, but learners may meet the problems above.")
    return Course(found["id"], found["title"], found["summary"], packed)
