"""Our course with each chapter and its practice repeated, for the benchmark."""

import re
import shutil
from pathlib import Path

from tools.paths import ROOT

HEADING_ID = re.compile(r"^(#{1,2} .*\{#)([\w-]+)", re.MULTILINE)
LAB = re.compile(r"^> \[!LAB\].*\n(>.*\n)*", re.MULTILINE)


def _renamed(file: Path, suffix: str) -> str:
    """Chapters' and practice items' ids must be unique in a course, and a lab has one place."""
    text = LAB.sub("", file.read_text(encoding="utf-8"))
    only_first = file.name == "chapter.md"
    text = HEADING_ID.sub(rf"\1\2{suffix}", text, count=1 if only_first else 0)
    return re.sub(r"(topic=[\w-]+)", rf"\1{suffix}", text)


def write(folder: Path, times: int) -> None:
    """Replaces `folder` with a course that has `times` as many chapters."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "content", folder)
    for chapter in sorted(file.parent for file in folder.glob("*/chapter.md")):
        for copy in range(1, times):
            target = folder / f"{copy}{chapter.name}"
            # With the quizzes too, it would pass the limit on a course's text.
            shutil.copytree(chapter, target, ignore=shutil.ignore_patterns("quiz.md"))
            for file in target.glob("*.md"):
                file.write_text(_renamed(file, f"-{copy}"), encoding="utf-8")
