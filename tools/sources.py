"""The source code of the C and C++ libraries, fetched into the cache and never committed."""

import hashlib
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools import installer
from tools.paths import cached
from tools.process import Command, ToolError, capture, say, step
from tools.stamps import ensure

DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


@dataclass(frozen=True)
class Library:
    name: str
    debian_package: str
    debian_version: str
    debian_suite: str
    tarball_sha256: str
    repository: str
    revision: str
    licence_file: str

    @property
    def folder(self) -> Path:
        return cached(self.name, self.tarball_sha256, self.revision)


LIBRARIES = (
    Library(
        name="imgui",
        debian_package="imgui",
        debian_version="1.92.2b+ds-1",
        debian_suite="forky",
        tarball_sha256="e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48",
        repository="https://github.com/ocornut/imgui",
        revision="45acd5e0e82f4c954432533ae9985ff0e1aad6d5",
        licence_file="LICENSE.txt",
    ),
    Library(
        name="sdl2",
        debian_package="libsdl2",
        debian_version="2.32.4+dfsg-1",
        debian_suite="trixie",
        tarball_sha256="d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
        repository="https://github.com/libsdl-org/SDL",
        revision="2359383fc187386204c3bb22de89655a494cd128",
        licence_file="LICENSE.txt",
    ),
    Library(
        name="md4c",
        debian_package="md4c",
        debian_version="0.5.2-2",
        debian_suite="trixie",
        tarball_sha256="55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21",
        repository="https://github.com/mity/md4c",
        revision="729e6b8b320caa96328968ab27d7db2235e4fb47",
        licence_file="LICENSE.md",
    ),
    Library(
        name="stb",
        debian_package="libstb",
        debian_version="0.0~git20241109.5c20573+ds-1",
        debian_suite="trixie",
        tarball_sha256="a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74",
        repository="https://github.com/nothings/stb",
        revision="5c205738c191bcb0abc65c4febfa9bd25ff35234",
        licence_file="LICENSE",
    ),
    Library(
        name="utf8proc",
        debian_package="utf8proc",
        debian_version="2.9.0-1",
        debian_suite="trixie",
        tarball_sha256="18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1",
        repository="https://github.com/JuliaStrings/utf8proc",
        revision="v2.9.0",
        licence_file="LICENSE.md",
    ),
)


def _debian_mirror() -> str:
    if not shutil.which("apt-get") or not DEBIAN_KEYRING.exists():
        raise ToolError("apt has no Debian mirror")
    listing = capture(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"])
    for address in listing.split():
        if address.rstrip("/").endswith("/debian"):
            return address
    raise ToolError("apt has no Debian mirror")


def _private_apt(library: Library, scratch: Path) -> Command:
    """An apt-get command with lists of its own, so that the system's set-up stays as it is."""
    for folder in ("parts", "lists/partial", "cache"):
        (scratch / folder).mkdir(parents=True)
    (scratch / "sources.list").write_text(
        f"deb-src [signed-by={DEBIAN_KEYRING}] {_debian_mirror()} {library.debian_suite} main\n"
    )
    settings = {
        "Dir::Etc::sourcelist": "sources.list",
        "Dir::Etc::sourceparts": "parts",
        "Dir::State::lists": "lists",
        "Dir::Cache": "cache",
    }
    return ["apt-get", *(f"-o{name}={scratch / path}" for name, path in settings.items())]


def _from_debian(library: Library, scratch: Path, *, pinned: bool) -> None:
    apt = _private_apt(library, scratch)
    installer.run([*apt, "--error-on=any", "update"], "from Debian")
    package = library.debian_package + (f"={library.debian_version}" if pinned else "")
    download = [*apt, "source", "--download-only", "--tar-only", package]
    installer.run(download, "from Debian", cwd=scratch)
    tarball = next(scratch.glob("*.orig.tar.*z*"))
    if not pinned:
        say(f"Warning: the pinned {library.name} is out of reach; using {tarball.name} instead.")
    elif hashlib.sha256(tarball.read_bytes()).hexdigest() != library.tarball_sha256:
        raise ToolError(f"{tarball.name} does not match its checksum")
    unpack: Command = ["tar", "-xf", tarball, "--strip-components=1"]
    installer.run(unpack, "from Debian", cwd=library.folder)


def _from_upstream(library: Library) -> None:
    for arguments in (
        ["init", "--quiet"],
        ["fetch", "--quiet", "--depth=1", library.repository, library.revision],
        ["checkout", "--quiet", "FETCH_HEAD"],
    ):
        installer.run(["git", *arguments], "from its repository", cwd=library.folder)


def _fetch(library: Library) -> None:
    reasons = []
    with step(f"Fetching the source of {library.name}"):
        for origin in ("pinned", "upstream", "current"):
            shutil.rmtree(library.folder, ignore_errors=True)
            library.folder.mkdir()
            try:
                if origin == "upstream":
                    _from_upstream(library)
                else:
                    with tempfile.TemporaryDirectory() as scratch:
                        _from_debian(library, Path(scratch), pinned=origin == "pinned")
            except ToolError as error:
                reasons.append(str(error).rstrip("."))
            else:
                return
    causes = "; ".join(dict.fromkeys(reasons))
    raise ToolError(f"The source of {library.name} could not be fetched ({causes}).")


def install(library: Library) -> Path:
    """The folder that holds a library's source."""
    ensure(library.folder, lambda: _fetch(library))
    return library.folder
