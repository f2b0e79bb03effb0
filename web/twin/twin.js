// Keeps real elements in step with the nodes that the widgets record.

import { wellFormed } from "../engine.js";
import { announceChange } from "./announcer.js";
import { Pictures } from "./pictures.js";
import { createElement } from "./roles.js";
import { TextSetter } from "./text.js";

/** @import { NodeChange, NodeState, Patch } from "../protocol" */
/** @import { RunningCourse } from "../running_course.js" */

export class Twin {
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** @type {WeakMap<Element, { id: number, attributes: string[], previousId?: number, box?: NodeChange["box"] }>} */
  #records = new WeakMap();
  #text;
  #pictures;
  /** @type {Map<number, NodeChange> | undefined} kept during a drag */
  #postponed;
  /** @type {Set<HTMLElement>} those whose children have changed their order in this patch */
  #shuffled = new Set();

  /**
   * @param {HTMLElement} root
   * @param {RunningCourse} course
   */
  constructor(root, course) {
    this.root = root;
    this.#pictures = new Pictures((file) => course.pictureAddress(file));
    this.#text = new TextSetter((file) => course.downloadAddress(file));
    this.#elements.set(0, root);
  }

  /** @param {number} id */
  element(id) {
    return this.#elements.get(id);
  }

  /** @param {Element | null | undefined} element */
  idOf(element) {
    return (element && this.#records.get(element)?.id) ?? 0;
  }

  /** @param {Pick<Patch, "removed" | "changed">} patch */
  apply({ removed, changed }) {
    // Removals come first, so that what stays need not move: moving an element takes its focus.
    for (const id of removed) {
      const element = this.#elements.get(id);
      if (element) this.#pictures.set(element, undefined);
      element?.remove();
      this.#elements.delete(id);
      this.#postponed?.delete(id);
    }
    const added = new Set(changed.filter(({ role }) => role).map(({ id }) => id));
    for (const change of changed) {
      if (!change.place && this.#postponed && this.element(change.id)?.matches(".cell")) {
        this.#postponed.set(change.id, { ...this.#postponed.get(change.id), ...change });
      } else {
        this.#change({ ...this.#postponed?.get(change.id), ...change });
        this.#postponed?.delete(change.id);
      }
    }
    for (const parent of this.#shuffled) this.#sortChildren(parent);
    this.#shuffled.clear();
    for (const { id, text } of changed) if (text) this.#tellListeners(id, added);
    this.#text.fit();
  }

  /**
   * An output is news unless it came with the page or card that holds it, or asks for silence.
   * @param {number} id of a node whose text has changed
   * @param {Set<number>} added
   */
  #tellListeners(id, added) {
    const element = this.element(id);
    if (!(element instanceof HTMLOutputElement) || element.hasAttribute("data-silent")) return;
    if (!added.has(this.idOf(element.parentElement))) announceChange(element);
  }

  /**
   * A drag can change a whole table on every frame. Its unseen cells catch up when the drag ends.
   * @param {boolean} dragging
   */
  setDragging(dragging) {
    const changed = [...(this.#postponed?.values() ?? [])];
    this.#postponed = undefined;
    this.apply({ removed: [], changed });
    // With forced colours the twin is what people see.
    if (dragging && !matchMedia("(forced-colors: active)").matches) this.#postponed = new Map();
  }

  /** @param {NodeChange} change */
  #change({ id, role, level, place, box, state, text }) {
    if (role) this.#elements.set(id, createElement(role, level));
    const element = /** @type {HTMLElement} */ (this.#elements.get(id));
    const record = this.#records.get(element) ?? { id, attributes: [] };
    this.#records.set(element, record);

    if (state) record.attributes = setState(element, state, record.attributes);
    if (state) this.#pictures.set(element, state.picture);
    if (text !== undefined) this.#text.set(element, text);
    record.box = box ?? record.box;
    if (record.box && (box || text !== undefined)) setBox(element, record.box);
    if (!place) return;
    record.previousId = place[1];
    this.#place(element, place);
  }

  /**
   * @param {HTMLElement} element
   * @param {[number, number]} place
   */
  #place(element, [parentId, previousId]) {
    const parent = /** @type {HTMLElement} */ (this.#elements.get(parentId));
    const previous = previousId
      ? this.#elements.get(previousId)
      : parent.querySelector(":scope > canvas");
    const next = previous ? previous.nextSibling : parent.firstChild;
    if (element.parentElement !== parent) parent.insertBefore(element, next);
    else if (next !== element) this.#shuffled.add(parent);
  }

  /**
   * The child that holds the focus stays, and the others move around it.
   * @param {HTMLElement} parent
   */
  #sortChildren(parent) {
    const children = [...parent.children].filter((child) => this.#records.has(child));
    const after = new Map(children.map((child) => [this.#records.get(child)?.previousId, child]));
    /** @type {Element | null} */
    let next = children[0];
    for (let child = after.get(0); child; child = after.get(this.idOf(child))) {
      if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {NonNullable<NodeChange["box"]>} box
 */
function setBox(element, [x, y, width, height, textX, textY]) {
  const { style } = element;
  style.left = `${x}px`;
  style.top = `${y}px`;
  style.width = `${width}px`;
  style.height = `${height}px`;
  style.padding = element.classList.contains("has-text")
    ? `${textY}px ${width - textX}px ${height - textY}px ${textX}px`
    : "";
}

/**
 * @param {HTMLElement} element
 * @param {NodeState} state
 * @param {string[]} before the attributes that were set last time
 * @returns {string[]} those that are set now
 */
function setState(element, { attributes, value, family }, before) {
  for (const name of before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, setting] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== setting) element.setAttribute(name, setting);
  }
  if (element instanceof HTMLInputElement) element.checked = "checked" in attributes;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    // Setting a field's value, even to the same text, would lose its caret and its undo.
    if (value !== undefined && wellFormed(element.value) !== value) element.value = value;
    if (attributes["data-size"]) element.style.fontSize = `${attributes["data-size"]}px`;
    element.style.fontFamily = family ?? "";
  }
  return Object.keys(attributes);
}
