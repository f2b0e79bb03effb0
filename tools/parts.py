"""The files that every course's guide shares: the program, its typefaces and its notices."""

import lzma
import re
import tempfile
from pathlib import Path

from tools import archive, fonts, sources
from tools.course_folder import pack
from tools.paths import ROOT
from tools.process import Command, capture
from tools.toolchain import Toolchain

WEB = ROOT / "web"
STARTER = ROOT / "starter"
MANUAL = (
    "authoring.md",
    "course-format.md",
    "markdown.md",
    "formulas.md",
    "practice-format.md",
    "lab-format.md",
    "trees.md",
)
NOTICES = "licences.txt"
# The oldest browsers that the guide runs in, which docs/hosting.md states.
TARGETS = "chrome111,firefox121,safari16.4"


def bundle(toolchain: Toolchain, entry: Path, *options: str) -> bytes:
    command: Command = [entry, "--bundle", "--minify", f"--target={TARGETS}", "--log-level=error"]
    return capture([toolchain.program("esbuild"), *command, *options], env=toolchain.env).encode()


def _notices(toolchain: Toolchain) -> bytes:
    emscripten = toolchain.program("emcc").resolve().parent
    files = {
        "Expected Score": ROOT / "LICENSE",
        **{each.name: each.folder / each.licence_file for each in sources.LIBRARIES},
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "js-base64": ROOT / "node_modules/js-base64/LICENSE.md",
        "fflate": ROOT / "node_modules/fflate/LICENSE",
        "Source Serif 4": ROOT / "node_modules/source-serif/LICENSE.md",
        "Source Sans 3": ROOT / "node_modules/source-sans/LICENSE.md",
        "Noto Sans Symbols 2": ROOT
        / "node_modules/@expo-google-fonts/noto-sans-symbols-2/LICENSE_FONT",
        "STIX Two Math": ROOT / "node_modules/@expo-google-fonts/stix-two-math/LICENSE_FONT",
    }
    texts = {name: path.read_text(encoding="utf-8") for name, path in files.items()}
    # These are installed without a licence file. Their sources open by naming the MIT licence.
    mit = texts["Expected Score"][texts["Expected Score"].index("Permis") :]
    for name, path in (
        ("JSON for Modern C++", "nlohmann/json.hpp"),
        ("RapidJSON", "rapidjson/reader.h"),
    ):
        header = (toolchain.prefix / "include" / path).read_text(encoding="utf-8")
        texts[name] = header.split("\n\n")[0] + "\n\n" + mit
    # So does xz-decompress's script, with its parts and their authors.
    script = ROOT / "node_modules/xz-decompress/dist/package/xz-decompress.js"
    credit = script.read_text(encoding="utf-8").split("*/")[0].replace("/*!", "By Tim Perry.")
    texts["xz-decompress"] = credit + "\n" + mit
    # UTF8-CPP's header opens with its whole licence, in a comment.
    header = (toolchain.prefix / "include/utf8.h").read_text(encoding="utf-8")
    texts["UTF8-CPP"] = header.split("*/")[0].replace("/*", "")
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items()).encode()


def _manual_page(name: str) -> bytes:
    """A link to a page that is left out of the starter becomes its words."""
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    link = re.compile(r"\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)")
    return link.sub(lambda found: found[0] if found[2] in MANUAL else found[1], page).encode()


def _starter() -> bytes:
    files = {
        path.relative_to(STARTER).as_posix(): path.read_bytes()
        for path in sorted(STARTER.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
    # A teacher may have nothing but the guide. The underscore keeps these out of their course.
    manual = {f"_manual/{name}": _manual_page(name) for name in MANUAL}
    return archive.zipped(files | manual, compress=False)


def packed(contents: bytes) -> bytes:
    """As xz, which is a fifth smaller than gzip and asks nothing of the server."""
    # Nothing here has an alignment to exploit, and the browser must allocate the whole dictionary.
    window = min(max(len(contents), 1 << 16), 4 << 20)
    effort = 9 | lzma.PRESET_EXTREME
    options = {"id": lzma.FILTER_LZMA2, "preset": effort, "pb": 0, "lc": 2, "dict_size": window}
    return lzma.compress(contents, check=lzma.CHECK_CRC32, filters=[options])


def _sorted(toolchain: Toolchain, module: Path) -> bytes:
    with tempfile.NamedTemporaryFile() as file:
        capture(
            [toolchain.program("node"), "tools/sort_wasm.js", module, file.name], env=toolchain.env
        )
        return Path(file.name).read_bytes()


def collect(toolchain: Toolchain, wasm: Path) -> dict[str, bytes]:
    """By the names that web/parts.js is asked for."""
    main_options = (f"--alias:generated-page={wasm / 'page.mjs'}", "--loader:.html=text")
    simulation = {
        "worker.js": bundle(toolchain, WEB / "worker.js"),
        "plain.wasm": _sorted(toolchain, wasm / "simulation.wasm"),
        "simd.wasm": _sorted(toolchain, wasm / "simulation_simd.wasm"),
    }
    reader = {
        "reader.js": bundle(toolchain, WEB / "reader.js"),
        "reader.wasm": _sorted(toolchain, wasm / "reader.wasm"),
    }
    faces = {
        font.stem: font.read_bytes() for font in sorted(fonts.prepare(toolchain).glob("*.ttf"))
    }
    return {
        "main.js": bundle(toolchain, WEB / "main.js", *main_options),
        "page.css": bundle(toolchain, WEB / "page.css"),
        "icon.svg": (WEB / "icon.svg").read_bytes(),
        "program.bin": packed(_sorted(toolchain, wasm / "page.wasm")),
        "fonts.bin": packed(pack(faces)),
        "simulation.bin": packed(pack(simulation)),
        "reader.bin": packed(pack(reader)),
        "starter.bin": packed(_starter()),
        NOTICES: _notices(toolchain),
    }
