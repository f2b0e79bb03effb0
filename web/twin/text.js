// The text inside a twin element, set so that each letter lies over the one that is drawn.

/** @import { Markup, NodeText } from "../protocol" */

const MATHML = "http://www.w3.org/1998/Math/MathML";

/** Pieces this wide show whether the browser measures text as ImGui does. */
const TELLING_WIDTH = 200;
const TOLERANCE = 0.75;

export class TextSetter {
  /** @type {{ element: HTMLElement, width: number }[]} */
  #unchecked = [];
  /** @type {{ element: HTMLElement, width: number }[]} those in the system's fonts */
  #uncheckedRuns = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #fonts = new WeakMap();

  /**
   * Whether the browser's widths differ, as WebKit's do. Unknown until a long line has been seen.
   * @type {boolean | undefined}
   */
  #needsFitting;
  #downloadAddress;

  /** @param {(file: string) => string} downloadAddress */
  constructor(downloadAddress) {
    this.#downloadAddress = downloadAddress;
  }

  /**
   * @param {HTMLElement} element
   * @param {NodeText | null} text
   */
  set(element, text) {
    element.classList.toggle("has-text", text !== null);
    if (!text) {
      element.replaceChildren();
      return;
    }
    this.#setFont(element, text);
    // Orca reads what an output's elements say, and skips text that is directly inside it.
    const name = element.hasAttribute("data-says-name") ? element.getAttribute("aria-label") : "";
    /** @type {Markup[]} */
    const parts =
      element.localName === "output"
        ? [["span", { role: "paragraph", "data-name": name ?? "" }, ...text.markup]]
        : text.markup;
    if (!this.#rewrite(element, parts))
      element.replaceChildren(...parts.map((part) => this.#build(part)));
  }

  /**
   * @param {HTMLElement} element
   * @param {NodeText} text
   */
  #setFont(element, { face, size, lineHeight }) {
    const font = `${face} ${size} ${lineHeight}`;
    if (this.#fonts.get(element) === font) return;
    this.#fonts.set(element, font);
    const family = `guide-${face.split("-")[0]}`;
    const { style } = element;
    style.fontFamily = `"guide-${face}"`;
    style.fontSize = `${size}px`;
    style.lineHeight = `${lineHeight}px`;
    style.setProperty("--italic", `"${family}-${face.endsWith("strong") ? "strong" : "italic"}"`);
    style.setProperty("--strong", `"${family}-strong"`);
  }

  /**
   * Where only words differ, as when a result changes, the elements can stay and keep their styles.
   * @param {Element} parent
   * @param {Markup[]} parts
   * @returns {boolean} false if the shape differs, when `parent` must be filled anew
   */
  #rewrite(parent, parts) {
    if (parent.childNodes.length !== parts.length) return false;
    return parts.every((part, index) => {
      const node = parent.childNodes[index];
      if (typeof part === "string") {
        if (node instanceof Text && node.data !== part) node.data = part;
        return node instanceof Text;
      }
      const [tag, attributes, ...children] = part;
      if (!(node instanceof HTMLElement) || node.localName !== tag || tag === "a") return false;
      if (node.className !== (attributes.class ?? "")) return false;
      if (attributes.ascent || attributes.font || attributes.size) return false;
      if (node.matches(".system-run, .formula")) return false;
      if (attributes.width) this.#placePiece(node, attributes);
      return this.#rewrite(node, children);
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Record<string, string>} attributes
   */
  #placePiece(element, { indent, width, shift, ascent, font }) {
    element.style.marginLeft = Number(indent) ? `${indent}px` : "";
    if (Number(shift)) Object.assign(element.style, { position: "relative", left: `${shift}px` });
    if (font) this.#uncheckedRuns.push({ element, width: Number(width) });
    if (ascent || font || this.#needsFitting === false) return;
    element.style.letterSpacing = "";
    this.#unchecked.push({ element, width: Number(width) });
  }

  /** Mends new text where the browser made it another width than the drawn one. */
  fit() {
    this.#fitRuns();
    this.#spaceLetters();
  }

  /** Spacing would part letters that join, so the difference goes after the run. */
  #fitRuns() {
    const runs = this.#uncheckedRuns.splice(0).filter(({ element }) => element.isConnected);
    const errors = runs.map(({ element, width }) => width - element.getBoundingClientRect().width);
    runs.forEach(({ element }, index) => {
      if (Math.abs(errors[index]) > TOLERANCE) element.style.marginRight = `${errors[index]}px`;
    });
  }

  #spaceLetters() {
    const pieces = this.#unchecked.splice(0).filter(({ element }) => element.isConnected);
    if (this.#needsFitting === false) return;
    const errors = pieces.map(
      ({ element, width }) => width - element.getBoundingClientRect().width,
    );
    if (pieces.some(({ width }) => width > TELLING_WIDTH)) {
      this.#needsFitting ??= errors.some((error) => Math.abs(error) > TOLERANCE);
    }
    pieces.forEach(({ element }, index) => {
      if (Math.abs(errors[index]) <= TOLERANCE) return;
      element.style.letterSpacing = `${errors[index] / [...element.textContent].length}px`;
    });
  }

  /**
   * @param {Markup} markup
   * @param {boolean} inFormula
   * @returns {Node}
   */
  #build(markup, inFormula = false) {
    if (typeof markup === "string") return document.createTextNode(markup);
    const [tag, attributes, ...children] = markup;
    const isMath = inFormula || tag === "math";
    const element = isMath ? document.createElementNS(MATHML, tag) : this.#html(tag, attributes);
    if (isMath)
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children.map((child) => this.#build(child, isMath)));
    return element;
  }

  /**
   * @param {string} tag
   * @param {Record<string, string>} attributes
   */
  #html(tag, attributes) {
    const { width, ascent, descent, file, font, size, dir, class: className } = attributes;
    const element = document.createElement(tag);
    if (className) element.className = className;
    for (const name of ["href", "title", "role", "aria-label", "data-name"]) {
      if (attributes[name]) element.setAttribute(name, attributes[name]);
    }
    if (file)
      Object.assign(element, {
        href: this.#downloadAddress(file),
        download: file.split("/").pop(),
      });
    if (size) element.style.fontSize = `${size}px`;
    if (width) this.#placePiece(element, attributes);
    if (font) {
      Object.assign(element, { className: "system-run", dir });
      element.style.font = font;
    }
    if (ascent) {
      element.className = "formula";
      element.style.width = `${width}px`;
      element.style.height = `${Number(ascent) + Number(descent)}px`;
      element.style.verticalAlign = `${-Number(descent)}px`;
    }
    return element;
  }
}
