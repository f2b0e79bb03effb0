// What real screens, fingers and keyboards do, and a headless browser does only when told to.

import {
  PHONE,
  button,
  expect,
  figure,
  framesPass,
  open,
  output,
  reload,
  test,
  title,
  within,
} from "./support/guide.js";
import { expectTextUnderTwin, firstParagraph, screenshot } from "./support/ink.js";
import { countPixels, wordOffsets } from "./support/measure.js";
import { GAMBIT_QUESTION, answerBox } from "./support/practice.js";

test("the drawing scrolls with its twin even when no frame is drawn", async ({ page }) => {
  await open(page, "#/read/gambits");
  await expectTextUnderTwin(page);
  await page.evaluate(() => {
    addEventListener("scroll", (event) => event.stopImmediatePropagation(), { capture: true });
    scrollTo(0, 77);
  });
  await expectTextUnderTwin(page);
});

test("at density 1 every word of a paragraph starts under its twin", async ({ page }) => {
  await open(page, "#/read/gambits");
  await expectTextUnderTwin(page);
  const offsets = await firstParagraph(page).evaluate(wordOffsets, await screenshot(page));
  expect(offsets.length).toBeGreaterThan(20);
  expect(Math.min(...offsets)).toBeGreaterThan(-1.5);
  expect(Math.max(...offsets)).toBeLessThan(2);
});

test("a frame that its page resizes with CSS is drawn anew", async ({ page }) => {
  const body = `<link rel="icon" href="data:,"><iframe src="./#/read/gambits"
    style="position: fixed; top: 0; left: 0; border: 0; width: 100%; height: 100%"></iframe>`;
  await page.route("**/lesson.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("lesson.html");
  const frame = page.frameLocator("iframe");
  await expect(title(frame)).toBeVisible();
  await page.locator("iframe").evaluate((element) => (element.style.width = "520px"));
  await expect(button(frame, "Menu")).toBeVisible();
  await expectTextUnderTwin(page, frame);
});

test("a window moved to a denser screen is drawn at its density", async ({ page }) => {
  await open(page, "#/read/gambits");
  const density = () =>
    page
      .locator("#canvas")
      .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(density).toBeCloseTo(1);
  const session = await page.context().newCDPSession(page);
  const metrics = { ...page.viewportSize(), deviceScaleFactor: 1.25, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  // An emulated density reaches media queries only when something else about the media changes.
  await session.send("Emulation.setEmulatedMedia", { media: "screen" });
  await expect.poll(density).toBeCloseTo(1.25);
});

test("text composed with an input method arrives whole, and is saved", async ({ page }) => {
  await open(page, "#/written");
  const area = page.getByRole("textbox").first();
  await area.focus();
  const session = await page.context().newCDPSession(page);
  for (const text of ["k", "き", "きた", "きたい"]) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await session.send("Input.imeSetComposition", { text, ...caret });
    await framesPass(page);
  }
  await session.send("Input.insertText", { text: "期待" });
  await expect(area).toHaveValue("期待");
  await reload(page);
  await expect(area).toHaveValue("期待");
});

test("without WebGL2 every kind of screen is drawn, heat maps included", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...options);
    };
  });
  const pixelsOf = async (target, colour) =>
    page.evaluate(countPixels, { png: await screenshot(target), colour });
  for (const route of ["", "drill", "quiz", "cards", "progress", "settings", "teach", "lab/tree"]) {
    await open(page, `#/${route}`);
    await expect.poll(() => pixelsOf(title(page), [0x22, 0x20, 0x1c]), route).toBeGreaterThan(100);
  }
  await open(page, "#/lab/gambit");
  const map = figure(page, /^Map of the gambit/);
  const { width, height } = await map.boundingBox();
  await expect.poll(() => pixelsOf(map, [255, 255, 255])).toBeLessThan((width * height) / 2);
  await expect.poll(() => pixelsOf(map, [255, 255, 255])).toBeGreaterThan((width * height) / 20);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch that the system cancels presses nothing", async ({ page }) => {
    await open(page, "#/settings");
    const session = await page.context().newCDPSession(page);
    const touchPoints = [within(await button(page, "Menu").boundingBox(), 0.5)];
    const touch = async (ending) => {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
      await framesPass(page, 4);
    };
    await touch("touchCancel");
    await expect(page.getByRole("dialog")).toBeHidden();
    await touch("touchEnd");
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("no field is small enough to make iOS zoom in, at the smallest text size", async ({
    page,
  }) => {
    await open(page, "#/settings");
    await page.getByRole("radiogroup", { name: "Text size" }).getByRole("radio").first().check();
    for (const address of [GAMBIT_QUESTION, "#/written", "#/lab/team", "#/lab/tree"]) {
      await open(page, address);
      const sizes = await page
        .getByRole("textbox")
        .evaluateAll((fields) =>
          fields.map((field) => parseFloat(getComputedStyle(field).fontSize)),
        );
      expect(sizes.length, address).toBeGreaterThan(0);
      expect(Math.min(...sizes), address).toBeGreaterThanOrEqual(16);
    }
  });

  test("an on-screen keyboard does not cover the field in use", async ({ page }) => {
    await open(page, GAMBIT_QUESTION);
    await answerBox(page).tap();
    const { y } = await answerBox(page).boundingBox();
    await page.setViewportSize({ width: PHONE.viewport.width, height: Math.floor(y) - 10 });
    await expect(answerBox(page)).toBeInViewport({ ratio: 1 });
    await page.keyboard.type("0.56\n");
    await expect(output(page, "Feedback")).toHaveText(/^Correct/);
  });
});
