// Whether the canvas shows what it should: a paragraph under its twin, and a curve.

import { expect, figure, open } from "./guide.js";
import { SIDE_BEARING, countPixels, lineOffsets } from "./measure.js";

const ACCENT = [0x14, 0x63, 0x5a];

export const firstParagraph = (scope) =>
  scope.getByRole("paragraph").filter({ hasText: "A few moves into" });
export const screenshot = async (target) => (await target.screenshot()).toString("base64");

export async function expectTextUnderTwin(page, scope = page) {
  await expect(async () => {
    const offsets = await firstParagraph(scope).evaluate(lineOffsets, await screenshot(page));
    expect(offsets.length).toBeGreaterThan(2);
    expect(Math.max(...offsets)).toBeLessThan(SIDE_BEARING);
  }).toPass({ timeout: 20_000 });
}

export async function expectCurveDrawn(page) {
  await open(page, "#/lab/rating");
  const curve = figure(page, /^The rating curve/);
  await expect
    .poll(async () => page.evaluate(countPixels, { png: await screenshot(curve), colour: ACCENT }))
    .toBeGreaterThan(300);
}

/** Pages opened from now on draw in software. */
export function refuseWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...options);
    };
  });
}
