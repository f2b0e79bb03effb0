// Cuts the typefaces down to the characters that the guide can show.
// Usage: node tools/subset_fonts.js FOLDER

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
// @ts-expect-error: the package has no types.
import subsetFont from "subset-font";

/** By the names in src/ui/text/font.hpp. */
const FACES = {
  serif: "source-serif/TTF/SourceSerif4-Regular.ttf",
  "serif-italic": "source-serif/TTF/SourceSerif4-It.ttf",
  "serif-strong": "source-serif/TTF/SourceSerif4-Semibold.ttf",
  sans: "source-sans/TTF/SourceSans3-Regular.ttf",
  "sans-italic": "source-sans/TTF/SourceSans3-It.ttf",
  "sans-strong": "source-sans/TTF/SourceSans3-Semibold.ttf",
  symbols: "@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf",
  math: "@expo-google-fonts/stix-two-math/400Regular/STIXTwoMath_400Regular.ttf",
};

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const RANGES = await readFile(new URL("../src/document/characters.inc", import.meta.url), "utf8");
const CHARACTERS = [...RANGES.matchAll(/^\{(0x\w+), (0x\w+)\}/gm)]
  .map(([, first, last]) => range(Number(first), Number(last)))
  .join("");

const SYMBOLS = await readFile(new URL("../src/document/tex/symbols.cpp", import.meta.url), "utf8");
const SCRIPT_AND_BLACKBOARD_CAPITALS = range(0x1d49c, 0x1d4b5) + range(0x1d538, 0x1d551);
const NEGATED = "≢≉⊄⊅∌∦⊀⇎↛";
const OTHER_LETTERS = "𝜖𝜗𝜙𝜚𝜛𝟙";
const ALREADY_SET = new Set(CHARACTERS.replace(/[∑′]/g, ""));
/** @type {Record<string, string>} */
const SIGNS = {
  symbols: range(0x2654, 0x265f),
  math: [...(SYMBOLS + SCRIPT_AND_BLACKBOARD_CAPITALS + NEGATED + OTHER_LETTERS)]
    .filter((sign) => !ALREADY_SET.has(sign))
    .join(""),
};

for (const [face, source] of Object.entries(FACES)) {
  const whole = await readFile(new URL(`../node_modules/${source}`, import.meta.url));
  // ImGui neither kerns nor hints, so the twin must not either.
  const options = { targetFormat: "sfnt", keepFeatures: [], noHinting: true, dropTables: ["MATH"] };
  await writeFile(
    join(process.argv[2], `${face}.ttf`),
    await subsetFont(whole, SIGNS[face] ?? CHARACTERS, options),
  );
}
