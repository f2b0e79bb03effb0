// The examples of the CommonMark specification, with the blocks that their HTML stands for.

import { writeFileSync } from "node:fs";
import spec from "commonmark-spec";
import { treeOf } from "./markup_tree.js";

const BLOCKS = /^(p|h\d|ul|ol|li|blockquote|pre|hr)$/;
const LETTERS = { em: "e", strong: "s", code: "c" };

/** Each character, as `[character, styles, link, title]`, and each picture. */
function inline(nodes, styles = "", link = "", title = "") {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [...node].map((each) => [each, styles, link, title]);
    const { tag, attributes, children } = node;
    if (tag === "br") return [["⏎", "", "", ""]];
    if (tag === "img") return [{ ...attributes, link }];
    if (tag === "a")
      return inline(children, styles, decodeURIComponent(attributes.href), attributes.title ?? "");
    return inline(children, [...new Set(styles + LETTERS[tag])].sort().join(""), link, title);
  });
}

/** Spaces show no style, and a run of them is one. */
function words(characters) {
  let [text, last] = ["", ",,"];
  for (const [character, ...look] of characters) {
    if (/[ \t\n]/.test(character)) {
      if (!/(^| |⏎)$/.test(text)) text += " ";
      continue;
    }
    if (look.join() !== last) text += `«${(last = look.join())}»`;
    text += character;
  }
  return text.replace(/ $/, "");
}

/** A picture stands on a line of its own. */
function paragraphs(nodes) {
  let [text, characters] = ["", []];
  const end = () => {
    if (words(characters)) text += `(p ${words(characters)})`;
    characters = [];
  };
  for (const each of inline(nodes)) {
    if (Array.isArray(each)) {
      characters.push(each);
      continue;
    }
    end();
    const caption = each.title ?? (each.link ? each.alt : "");
    text += `(img ${decodeURIComponent(each.src)}|${each.alt}|${caption}|${each.link})`;
  }
  end();
  return text;
}

function blocks(nodes) {
  const at = nodes.findIndex((node) => BLOCKS.test(node.tag));
  if (at < 0) return paragraphs(nodes);
  return paragraphs(nodes.slice(0, at)) + block(nodes[at]) + blocks(nodes.slice(at + 1));
}

function block({ tag, attributes, children }) {
  if (tag === "p") return paragraphs(children);
  if (tag === "pre") return `(pre ${children[0].children.join("")})`;
  if (/h\d/.test(tag)) return `(${tag} ${words(inline(children))})`;
  return `(${tag}${tag === "ol" ? (attributes.start ?? 1) : ""} ${blocks(children)})`;
}

/** Whether a tag or the like goes from the Markdown straight into the HTML. */
const hasHtml = (markdown, html) =>
  [...markdown.matchAll(/<[!?/]?[\w[-]+[\s>/]?/g)].some(
    ([opening]) => html.includes(opening) && opening !== "<a",
  );

const examples = spec.tests.map(({ number, ...example }) => {
  const [markdown, html] = [example.markdown, example.html].map((text) =>
    text.replaceAll("→", "\t"),
  );
  return { number, markdown, blocks: hasHtml(markdown, html) ? null : blocks(treeOf(html)) };
});
writeFileSync(process.argv[2], JSON.stringify(examples));
