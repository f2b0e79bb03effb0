"""The typefaces, cut down once and kept in the build folder."""

from pathlib import Path

from tools.paths import BUILD, ROOT, digest
from tools.process import run, step
from tools.stamps import ensure
from tools.toolchain import Toolchain

SCRIPT = ROOT / "tools" / "subset_fonts.js"
DOCUMENT = ROOT / "src" / "document"
INPUTS = (
    SCRIPT,
    DOCUMENT / "characters.inc",
    DOCUMENT / "tex" / "symbols.cpp",
    ROOT / "package-lock.json",
)


def prepare(toolchain: Toolchain) -> Path:
    """The folder that holds one TrueType file for each face."""
    folder = BUILD / "fonts"

    def subset() -> None:
        folder.mkdir(exist_ok=True)
        with step("Preparing the fonts"):
            run([toolchain.program("node"), SCRIPT, folder], env=toolchain.env)

    ensure(folder, subset, digest(*(path.read_bytes() for path in INPUTS)))
    return folder
