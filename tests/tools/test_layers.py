"""The shape of the source, which docs/architecture.md describes."""

import collections
import graphlib
import re
import unittest

from tools.paths import ROOT

SRC = ROOT / "src"
SUBJECT_WORDS = re.compile(
    r"chess|gambit|olympiad|lichess|pawn|\belo\b|\bpgn\b|\bfen\b|(?<![a-z])(rating|board)s?(?![a-z])",
    re.IGNORECASE,
)


def sources():
    return sorted(SRC.rglob("*.[ch]pp"))


def engine_files():
    cpp = [
        path
        for path in sources()
        if not path.is_relative_to(SRC / "subjects") and not path.stem.endswith("main")
    ]
    return cpp + sorted((ROOT / "web").rglob("*.[jt]s")) + sorted((ROOT / "web").rglob("*.css"))


def lines_that_match(pattern, paths):
    return [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in paths
        for line in path.read_text(encoding="utf-8").splitlines()
        if pattern.search(line)
    ]


class Layers(unittest.TestCase):
    def test_only_subjects_and_main_files_speak_of_chess(self):
        self.assertEqual(lines_that_match(SUBJECT_WORDS, engine_files()), [])

    def test_no_include_goes_round_the_layers(self):
        self.assertEqual(lines_that_match(re.compile(r'#include ["<]([./]|src/)'), sources()), [])

    def test_no_file_includes_one_that_leads_back_to_it(self):
        uses = collections.defaultdict(set)
        for path in sources():
            own = path.relative_to(SRC).with_suffix("").as_posix()
            text = path.read_text(encoding="utf-8")
            uses[own] |= set(re.findall(r'#include "(.+)\.hpp"', text)) - {own}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            self.fail(" is included by ".join(error.args[1]))

    def test_dear_imgui_is_used_only_through_its_public_header(self):
        internals = re.compile(r"imgui_internal|(->|\.)_[A-Z]|_ZN\d+Im")
        self.assertEqual(lines_that_match(internals, [*sources(), *SRC.rglob("*.c")]), [])

    def test_no_folder_holds_more_than_forty_files(self):
        tops = ("src", "tests", "tools", "web", "docs", "content")
        files = (path for top in tops for path in (ROOT / top).rglob("*") if path.is_file())
        counts = collections.Counter(path.parent for path in files if path.suffix != ".pyc")
        self.assertEqual([folder for folder, count in counts.items() if count > 40], [])
