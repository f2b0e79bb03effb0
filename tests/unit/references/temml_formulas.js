// What Temml makes of formulas.txt, and of every sign that we know, in a form without spacing:
// `mfrac(/a;[2])` is an italic a over the number 2, and * marks a bold character.

import { readFileSync, writeFileSync } from "node:fs";
import temml from "temml";
import { treeOf } from "./markup_tree.js";

const SHAPES = /^(mfrac|mroot|msub|msup|msubsup|munder|mover|munderover)$/;

/** Another character for the same sign, and then ours. */
const SAME_SIGN = {
  "⋅": "·",
  "∗": "*",
  "∣": "|",
  "⌀": "∅",
  "∶": ":",
  "‾": "¯",
  "~": "˜",
  "´": "ˊ",
  "`": "ˋ",
};

const within = (code, ...ranges) => ranges.some(([first, last]) => code >= first && code <= last);

function character(sign, isItalic) {
  const code = sign.codePointAt(0);
  const plain = sign.normalize("NFKC");
  if (within(code, [0x1d400, 0x1d433], [0x1d6a8, 0x1d6e1], [0x1d7ce, 0x1d7d7])) return `*${plain}`;
  if (within(code, [0x1d468, 0x1d49b], [0x1d71c, 0x1d755])) return `*/${plain}`;
  if (within(code, [0x1d434, 0x1d467], [0x210e, 0x210e])) return `/${plain}`;
  if (within(code, [0x1d5a0, 0x1d5d3], [0x1d670, 0x1d6a3])) return plain;
  return (isItalic ? "/" : "") + (SAME_SIGN[sign] ?? sign);
}

function token({ tag, attributes, children }) {
  const text = children
    .filter((each) => typeof each === "string")
    .join("")
    .replace(/[\s\u2061-\u2064]|\ufe00|\ufe01|\ufe0e/g, "")
    .normalize("NFC");
  const isItalic = tag === "mi" && !attributes.mathvariant && /^[a-zA-Zα-ωϵϑϕϱϖℓıℏ]$/.test(text);
  const shown = [...text].map((sign) => character(sign, isItalic)).join("");
  return tag === "mn" ? `[${shown}]` : shown;
}

/** Temml lays tags and equation numbers out in a table, with cells that only take up room. */
function table(rows) {
  const isFiller = (cell) => cell.attributes.style?.includes("width:50%") && !shape(cell);
  const lines = rows.map((row) => row.children.filter((cell) => !isFiller(cell)).map(shape));
  const isOneCell = lines.length === 1 && (lines[0].length === 1 || isFiller(rows[0].children[0]));
  return isOneCell
    ? lines[0].join("")
    : `mtable(${lines.map((cells) => cells.join("&")).join(";")})`;
}

function shape(node) {
  const { tag, attributes, children } = node;
  if (/^(mi|mn|mo|mtext)$/.test(tag) && children.every((each) => !each.tag || each.tag === "span"))
    return token(node);
  if (tag === "mtable") return table(children);
  const parts = children.map(shape);
  const inside = parts.join("");
  // It pads the words over an arrow with an empty script, and an operator with empty children.
  const filled = parts.filter(Boolean);
  if (tag === "mover" || tag === "munder")
    return filled.length > 1 ? `${tag}(${filled.join(";")})` : inside;
  if (tag === "mfrac" && attributes.linethickness === "0px") return `stack(${parts.join(";")})`;
  if (SHAPES.test(tag)) return `${tag}(${parts.join(";")})`;
  if (attributes.notation === "top") return `mover(${inside};¯)`;
  if (attributes.notation === "bottom") return `munder(${inside};_)`;
  if (tag === "menclose" || attributes.style?.includes("border:1px")) return `menclose(${inside})`;
  return tag === "msqrt" || tag === "mphantom" ? `${tag}(${inside})` : inside;
}

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const symbolTable = read("../../../src/document/tex/symbols.cpp").match(
  /symbol_groups =[^]*?\}\);/,
)[0];
const signs = [...symbolTable.matchAll(/[" ]([A-Za-z]+) [^\s\w"]/g)].map(([, name]) =>
  name.startsWith("text") ? `\\text{\\${name}}` : `a \\${name} b`,
);

const cases = [...read("formulas.txt").trim().split("\n"), ...new Set(signs)].flatMap((tex) => {
  const needsDisplay = /\\tag|\\begin\{(align\*?|gather\*?|equation\*?)\}/.test(tex);
  return (needsDisplay ? [true] : [true, false]).map((displayed) => {
    const markup = temml.renderToString(tex, { displayMode: displayed, throwOnError: true });
    return { tex, displayed, shape: shape(treeOf(markup)[0]) };
  });
});
writeFileSync(process.argv[2], JSON.stringify(cases));
