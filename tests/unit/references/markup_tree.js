const EMPTY_TAGS = new Set(["br", "hr", "img"]);
const ESCAPES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

const unescape = (text) => text.replace(/&(amp|lt|gt|quot|#x27);/g, (_, name) => ESCAPES[name]);

/** The well-formed markup that a reference writes, as `{ tag, attributes, children }` and strings. */
export function treeOf(markup) {
  const open = [{ children: [] }];
  for (const [text, closes, tag, rest] of markup.matchAll(/<(\/?)(\w+)([^>]*)>|[^<]+/g)) {
    if (closes) {
      open.pop();
    } else if (tag) {
      const pairs = [...rest.matchAll(/([\w-]+)="([^"]*)"/g)];
      const attributes = Object.fromEntries(
        pairs.map(([, name, value]) => [name, unescape(value)]),
      );
      const element = { tag, attributes, children: [] };
      open.at(-1).children.push(element);
      if (!EMPTY_TAGS.has(tag) && !rest.endsWith("/")) open.push(element);
    } else {
      open.at(-1).children.push(unescape(text));
    }
  }
  return open[0].children;
}
