"""The Catch2 tests under the sanitizers, and the check of our own course."""

import os
import re
from pathlib import Path

from tools import fonts
from tools.compile import Flavour, build
from tools.paths import BUILD, ROOT, digest
from tools.process import CORES, Command, capture, capture_all, say, side_by_side, step
from tools.stamps import ensure
from tools.toolchain import Toolchain

REFERENCES = BUILD / "references"
HISTORIES = REFERENCES / "fsrs-histories.txt"
CHESS = REFERENCES / "chess"
JSON_REFERENCES = ("commonmark_examples", "temml_formulas", "numbers")
# More shards than cores, so that a core which draws quick tests takes on more.
SHARDS = 3 * CORES


def _references_key() -> str:
    inputs = [
        *sorted((ROOT / "tests" / "unit" / "references").iterdir()),
        ROOT / "src" / "document" / "tex" / "symbols.cpp",
        ROOT / "package-lock.json",
        ROOT / "data" / "gambits.tsv",
        ROOT / "content" / "data" / "gambit-book.tsv",
    ]
    if games := os.environ.get("RAPID_GAMES"):
        inputs.append(Path(games))
    return digest(*(path.read_bytes() for path in inputs))


def _write_references(toolchain: Toolchain) -> None:
    """What other libraries make of the same data, for the tests to compare with."""
    REFERENCES.mkdir(exist_ok=True)
    outputs = {"fsrs_histories": HISTORIES, "chess_reference": CHESS}
    outputs |= {name: REFERENCES / f"{name}.json" for name in JSON_REFERENCES}
    for script, output in outputs.items():
        capture(
            [toolchain.program("node"), f"tests/unit/references/{script}.js", output],
            env=toolchain.env,
        )


def run(toolchain: Toolchain) -> None:
    side_by_side(
        lambda: build(toolchain, Flavour.SANITIZED),
        lambda: ensure(REFERENCES, lambda: _write_references(toolchain), _references_key()),
    )
    env = toolchain.env | {
        "FONT_DIR": str(fonts.prepare(toolchain)),
        "FSRS_HISTORIES": str(HISTORIES),
        "REFERENCES": str(REFERENCES),
        "CHESS_REFERENCE": str(CHESS),
    }
    folder = Flavour.SANITIZED.folder
    # Catch2's own order is random, and shards that disagreed on it would leave tests out.
    tests: Command = [folder / "unit_tests", "--order=lex", "--reporter=compact"]
    shards = [[*tests, f"--shard-count={SHARDS}", f"--shard-index={at}"] for at in range(SHARDS)]
    with step("Running Catch2 under ASan and UBSan, and checking the course"):
        others: list[Command] = [
            [folder / "engine_tests", "--reporter=compact"],
            [folder / "guide", "check", "content"],
        ]
        output = "".join(capture_all([*shards, *others], env=env))
        say(re.sub(r"(?m)^(RNG seed.*)?\n", "", output).strip())
