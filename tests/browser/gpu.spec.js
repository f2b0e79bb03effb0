// What a GPU, or the want of one, can do to the canvas.

import { expect, figure, framesPass, open, saved, test } from "./support/guide.js";
import { expectCurveDrawn, expectTextUnderTwin, screenshot } from "./support/ink.js";
import { countPixels } from "./support/measure.js";

const contextControl = (page) =>
  page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );

/** The page then waits for its context however slow the test is. */
const holdLongTimers = (page) =>
  page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (work, delay) => (delay > 1000 ? 0 : wait(work, delay));
  });

test("a lost WebGL context comes back with the same picture", async ({ page }) => {
  await open(page, "#/lab/gambit");
  await figure(page, /^Map of the gambit/).scrollIntoViewIfNeeded();
  await saved(page);
  await framesPass(page);
  const before = await screenshot(page);
  const looksAsBefore = async () => (await screenshot(page)) === before;

  const control = await contextControl(page);
  await holdLongTimers(page);
  await control.evaluate((extension) => extension.loseContext());
  await expect.poll(looksAsBefore).toBe(false);
  await control.evaluate((extension) => extension.restoreContext());
  await expect.poll(looksAsBefore).toBe(true);
});

test("a page opened while the WebGL context is lost is drawn once it is back", async ({ page }) => {
  await open(page, "#/settings");
  const control = await contextControl(page);
  await holdLongTimers(page);
  await control.evaluate((extension) => extension.loseContext());
  await open(page, "#/read/gambits");
  await framesPass(page);
  await control.evaluate((extension) => extension.restoreContext());
  await expectTextUnderTwin(page);
});

test("a context that never comes back hands over to the software renderer", async ({ page }) => {
  await open(page, "#/read/gambits");
  await framesPass(page);
  await (await contextControl(page)).evaluate((extension) => extension.loseContext());
  await expect
    .poll(() => page.evaluate(() => document.querySelector("canvas").getContext("2d") !== null))
    .toBe(true);
  await expectTextUnderTwin(page);
  await expectCurveDrawn(page);
});

test.describe("on a dense phone", () => {
  const LIMIT = 2048;
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 500 } });

  /** Each runs in the page. */
  const GPUS = {
    "states a small limit": (limit) => {
      const { prototype } = WebGL2RenderingContext;
      const { getParameter } = prototype;
      prototype.getParameter = function (name) {
        return name === this.MAX_VIEWPORT_DIMS
          ? Int32Array.of(limit, limit)
          : getParameter.call(this, name);
      };
    },
    "silently gives a smaller buffer": (limit) => {
      Object.defineProperty(WebGL2RenderingContext.prototype, "drawingBufferHeight", {
        get() {
          return Math.min(this.canvas.height, limit);
        },
      });
    },
  };

  for (const [habit, imitate] of Object.entries(GPUS)) {
    test(`the canvas fits a GPU that ${habit}, and stays sharp`, async ({ page }) => {
      await page.addInitScript(imitate, LIMIT);
      await open(page, "#/read/gambits");
      const canvas = page.locator("#canvas");
      await expect(canvas).toHaveJSProperty("width", 3 * 360);
      await expect.poll(() => canvas.evaluate(({ height }) => height)).toBeLessThanOrEqual(LIMIT);
      await page.evaluate(() => scrollTo(0, 150));
      await expectTextUnderTwin(page);
    });
  }
});

test("a written answer too long for its box leaves the page drawn", async ({ page }) => {
  const inkOfTitle = async () =>
    page.evaluate(countPixels, {
      png: await screenshot(page.getByRole("heading", { level: 1 })),
      colour: [0x22, 0x20, 0x1c],
    });
  await open(page, "#/written");
  await expect.poll(inkOfTitle).toBeGreaterThan(300);
  await page.getByRole("textbox").first().fill("A gambit is a bet.\n".repeat(60));
  await saved(page);
  for (const top of [300, 0]) {
    await page.evaluate((place) => scrollTo(0, place), top);
    await framesPass(page, 4);
    const png = await screenshot(page);
    expect(await page.evaluate(countPixels, { png, colour: [250, 248, 243] })).toBeGreaterThan(1e5);
  }
  expect(await inkOfTitle()).toBeGreaterThan(300);
});
