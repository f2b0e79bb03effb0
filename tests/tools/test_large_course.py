import tempfile
import unittest
from pathlib import Path

from tools import large_course
from tools.paths import ROOT


class LargeCourseTest(unittest.TestCase):
    def test_ten_times_the_chapters_stay_within_the_limit_on_text(self):
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary) / "course"
            large_course.write(folder, times=10)
            chapters = list(folder.glob("*/chapter.md"))
            size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
        self.assertEqual(len(chapters), 10 * len(list(ROOT.glob("content/*/chapter.md"))))
        self.assertLess(size, 5_000_000)
