"""The pinned compilers and checkers, and the environment that runs them."""

import os
from dataclasses import dataclass
from pathlib import Path

from tools import conda, installer, needs
from tools.paths import ROOT, cache_root, digest
from tools.process import step
from tools.stamps import ensure

PACKAGES = (
    "emscripten=4.0.9",
    "catch2=3.16",
    "ccache=4",
    "clang-tools=21",
    "compiler-rt=21",
    "cmake=4",
    "mypy=2.3",
    "ninja=1",
    "nlohmann_json=3.12",
    "nodejs=26",
    "rapidjson=1.1.0.post20250205",
    "ruff=0.16",
    "utfcpp=4",
)
# Emscripten's package brings Binaryen 117, with which every optimised link fails.
BINARYEN = ("binaryen=121",)
# Only the `guide` program needs these.
GUIDE_LIBRARIES = ("cli11=2", "unordered_dense=4", "zlib-ng=2")
# Flags meant for the user's own compiler would leak into ours through CMake.
FOREIGN_SETTINGS = ("CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "EM_CONFIG")


@dataclass(frozen=True)
class Toolchain:
    prefix: Path
    env: dict[str, str]

    def program(self, name: str) -> Path:
        """A program from the toolchain or, failing that, from the project's npm packages."""
        own = self.prefix / "bin" / name
        return own if own.exists() else ROOT / "node_modules" / ".bin" / name


def _install_npm_packages(toolchain: Toolchain) -> None:
    def install() -> None:
        with step("Installing fonts and JavaScript tools"):
            command = ["ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
            installer.run(
                [toolchain.program("npm"), *command],
                "The npm packages could not be installed",
                env=toolchain.env,
            )

    ensure(ROOT / "node_modules", install, digest((ROOT / "package-lock.json").read_bytes()))


def guide_libraries() -> Path:
    return conda.environment("libraries", GUIDE_LIBRARIES, "Installing the guide's libraries")


def install() -> Toolchain:
    """Installs whatever is missing. With nothing missing it needs no network."""
    needs.check()
    prefix = conda.environment(
        "toolchain", PACKAGES, "Installing the compilers (once: 3 GB, some minutes)"
    )
    binaryen = conda.environment("binaryen", BINARYEN, "Installing the WebAssembly optimiser")
    env = {name: value for name, value in os.environ.items() if name not in FOREIGN_SETTINGS}
    env |= {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', '')}",
        "CONDA_PREFIX": str(prefix),
        "EM_BINARYEN_ROOT": str(binaryen),
        # With paths made relative to the clone, every clone finds what any other has compiled.
        "CCACHE_DIR": str(cache_root() / "compiled"),
        "CCACHE_BASEDIR": str(ROOT),
        "CCACHE_NOHASHDIR": "1",
        "CCACHE_DEPEND": "1",
        "CCACHE_COMPILERTYPE": "clang",
        "CCACHE_SLOPPINESS": "include_file_ctime,include_file_mtime",
    }
    toolchain = Toolchain(prefix, env)
    _install_npm_packages(toolchain)
    return toolchain
