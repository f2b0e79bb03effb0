"""The commands of serve.py."""

import argparse
import subprocess
from functools import partial
from pathlib import Path

from tools import bench, checks, course_folder, distribution, fuzz, lint, server, site, toolchain
from tools.compile import Flavour, build
from tools.paths import BUILD, ROOT
from tools.process import ToolError, say

INTERRUPTED = 130


def _build(course: Path | None, folder: Path) -> None:
    if course:
        course_folder.require(course)
    made = distribution.write(toolchain.install(), folder, course)
    print(f"The site is in {made.site}")
    print(f"The same as a zip is {made.zip}")
    print(f"The single file is {made.single_file}")


def _read_course(course: Path) -> dict[str, bytes]:
    return course_folder.read_whole(toolchain.install(), Flavour.WEB.folder, course)


def _serve(course: Path | None, port: int) -> None:
    if course:
        course_folder.require(course)
    folder = BUILD / ("editing-site" if course else "site")
    reader = partial(_read_course, course) if course else None
    # The port is claimed first, so that a busy one is reported before a long build.
    with server.listen(port, folder, reader) as listener:
        site.package(toolchain.install(), folder, course, editing=course is not None)
        server.serve(listener)


def _dispatch(arguments: argparse.Namespace) -> int:
    if arguments.command == "guide":
        program = build(toolchain.install(), Flavour.NATIVE, "guide") / "guide"
        return subprocess.run([program, *arguments.arguments], check=False).returncode
    if arguments.command == "test":
        checks.run_stages(arguments.stages)
    elif arguments.command == "bench":
        bench.run_benchmark(arguments.parts, arguments.games)
    elif arguments.command == "fuzz":
        fuzz.fuzz(arguments.names, arguments.seconds)
    elif arguments.command == "format":
        lint.format_code(toolchain.install())
    elif arguments.command == "build":
        _build(arguments.course, (arguments.out or ROOT / "dist").resolve())
    else:
        _serve(arguments.course, arguments.port)
    return 0


def carry_out(arguments: argparse.Namespace) -> int:
    """Runs a command and returns the exit code."""
    try:
        return _dispatch(arguments)
    except ToolError as error:
        say(str(error))
    except OSError as error:
        say(f"{error.strerror or error}: {error.filename}" if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1
