// Functions that run in the page, in any browser, so each stands alone.

/**
 * The texts whose lines do not fill the box that C++ laid them out in. A line too many, a line too
 * few and a line that runs past the edge all show here.
 */
export function misfitTexts() {
  const tolerance = 2;
  const texts = [...document.querySelectorAll("main :is(p, h1, h2, h3, output)")].filter(
    (element) => element.textContent && getComputedStyle(element).whiteSpace === "pre",
  );
  const misfits = texts.filter((element) => {
    const box = element.getBoundingClientRect();
    const lineHeight = parseFloat(getComputedStyle(element).lineHeight);
    const pieces = [...element.querySelectorAll("span")]
      .filter((piece) => piece.textContent !== " ")
      .map((piece) => piece.getBoundingClientRect())
      .filter(({ width }) => width > 0);
    const lowest = Math.max(...pieces.map(({ bottom }) => bottom));
    return (
      pieces.some(({ left }) => left < box.left - tolerance) ||
      pieces.some(({ right }) => right > box.right + tolerance) ||
      Math.abs(lowest - box.bottom) > lineHeight / 2
    );
  });
  return { count: texts.length, misfits: misfits.map(({ textContent }) => textContent) };
}

/**
 * For each line of a paragraph's twin, how far its ends are from those of the ink in a screenshot.
 * @param {Element} paragraph
 * @param {string} png the window, in base 64
 */
export async function lineOffsets(paragraph, png) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: picture.width,
    height: picture.height,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(picture, 0, 0);

  const lines = new Map();
  const box = paragraph.getBoundingClientRect();
  const lineHeight = parseFloat(getComputedStyle(paragraph).lineHeight);
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.data.trim()) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const line = Math.floor(((top + bottom) / 2 - box.top) / lineHeight);
    lines.set(line, { left: lines.get(line)?.left ?? left, right });
  }

  return [...lines].map(([line, { left, right }]) => {
    const margin = 12;
    const strip = [box.left - margin, box.top + line * lineHeight, box.width + 2 * margin];
    const [x, y, width, height] = [...strip, lineHeight].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    const { data } = context.getImageData(x, y, width, height);
    let [first, last] = [width, 0];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (Math.abs(data[pixel * 4] - data[0]) < 60) continue;
      first = Math.min(first, pixel % width);
      last = Math.max(last, (pixel % width) + 1);
    }
    const offset = (ink, edge) => Math.abs((x + ink) / devicePixelRatio - edge);
    return Math.max(offset(first, left), offset(last, right));
  });
}

/** Letters have a little blank space at their sides, so ink never quite reaches a line's ends. */
export const SIDE_BEARING = 3.5;

/**
 * How many pixels of a screenshot are close to a colour.
 * @param {{ png: string, colour: number[] }} options
 */
export async function countPixels({ png, colour }) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  let count = 0;
  for (let start = 0; start < data.length; start += 4) {
    if (colour.every((channel, index) => Math.abs(data[start + index] - channel) <= 3)) count++;
  }
  return count;
}

/**
 * For each word of a paragraph's twin, how far after its start the ink in a screenshot begins.
 * @param {Element} paragraph
 * @param {string} png the window at density 1, in base 64
 */
export async function wordOffsets(paragraph, png) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);

  const offsets = [];
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { index } of walker.currentNode.data.matchAll(/(?<= )\w/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      const { left, top, height } = range.getBoundingClientRect();
      const start = Math.round(left) - 2;
      const columns = Array.from({ length: 8 }, (_, column) => start + column);
      const hasInk = (x) => context.getImageData(x, top, 1, height).data.some((part) => part < 170);
      offsets.push((columns.find(hasInk) ?? Infinity) - left);
    }
  }
  return offsets;
}

/**
 * For each text with a letter beyond Latin-1, the share of its ink that has none within a pixel in
 * the other of two screenshots.
 * @param {Element} scope
 * @param {{ twin: string, drawn: string }} pngs the window at density 1, in base 64
 */
export async function strayInk(scope, { twin, drawn }) {
  const read = async (png) => {
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data, width } = context.getImageData(0, 0, picture.width, picture.height);
    return (x, y) => data[4 * (y * width + x) + 1];
  };
  const [one, other] = await Promise.all([twin, drawn].map(read));
  const around = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down]));

  const shares = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!/[^\0-\xFF]/.test(walker.currentNode.data)) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    let [ink, stray] = [0, 0];
    for (let y = Math.ceil(top); y < bottom; y++) {
      for (let x = Math.ceil(left); x < right; x++) {
        for (const [here, there] of [
          [one, other],
          [other, one],
        ]) {
          if (here(x, y) > 130) continue;
          ink++;
          if (around.every(([across, down]) => there(x + across, y + down) > 210)) stray++;
        }
      }
    }
    shares.push(ink > 0 ? stray / ink : 0);
  }
  return shares;
}
