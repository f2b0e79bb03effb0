"""What serve.py says when it cannot do as it is asked."""

import os
import socket
import subprocess
import sys
import tempfile
import unittest

from tools.paths import CACHE_VARIABLE, ROOT


class CommandLine(unittest.TestCase):
    def assert_refused(self, arguments, sentence):
        with tempfile.TemporaryDirectory() as cache:
            result = subprocess.run(
                [sys.executable, ROOT / "serve.py", *arguments],
                env=os.environ | {CACHE_VARIABLE: cache},
                capture_output=True,
                text=True,
                timeout=30,
                check=False,
            )
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, rf"\A{sentence}\n\Z")

    def test_a_busy_port_gets_one_sentence_before_anything_is_installed(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            self.assert_refused(
                ["--port", str(port)],
                rf"Port {port} is already in use: choose another with --port\.",
            )

    def test_an_impossible_port_gets_one_sentence(self):
        for port in ("65536", "-1"):
            with self.subTest(port):
                self.assert_refused(
                    ["--port", port], rf"There is no port {port}: choose one from 1 to 65535\."
                )

    def test_a_course_that_is_no_folder_gets_one_sentence_before_anything_is_installed(self):
        for words in (
            ["--course", "LICENSE"],
            ["build", "--course", "LICENSE"],
            ["--course", "LICENSE", "build"],
        ):
            with self.subTest(words):
                self.assert_refused(words, r"LICENSE is not a folder: .*holds the course\.")

    def test_an_unknown_stage_gets_one_sentence_before_any_stage_runs(self):
        self.assert_refused(
            ["test", "style", "speling"],
            r"There is no stage 'speling': choose from quick, style, .*\.",
        )
