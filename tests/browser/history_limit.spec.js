// Safari throws at the hundredth change to the history in thirty seconds.

import { expect, expectOutputs, link, open, slider, test, title, within } from "./support/guide.js";

const CHANCE = "Chance that it works";

/** Runs in the page. */
function countChanges() {
  window.changes = 0;
  for (const method of ["pushState", "replaceState"]) {
    const original = history[method];
    history[method] = (...values) => {
      if (window.refusing) throw new DOMException("Too many changes", "SecurityError");
      window.changes++;
      original.apply(history, values);
    };
  }
}

const changes = (page) => page.evaluate(() => window.changes);

test.use({ viewport: { width: 500, height: 600 } });
test.beforeEach(({ page }) => page.addInitScript(countChanges));

test("a drag writes the address only when it ends", async ({ page }) => {
  await open(page, "#/lab/gambit?p=0.1");
  await slider(page, CHANCE).scrollIntoViewIfNeeded();
  const box = await slider(page, CHANCE).boundingBox();
  const moveTo = ({ x, y }) => page.mouse.move(x, y, { steps: 2 });
  await moveTo(within(box, 0.3));
  await page.mouse.down();
  await moveTo(within(box, 0.99));
  await expectOutputs(page, { "Gambit expected score": "0.800" });
  expect(await page.evaluate(() => location.hash)).toContain("p=0.1");
  await page.mouse.up();
  await expect(page).toHaveURL(/p=1\b/);
});

test("half a minute of steady changes stays under the limit", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/lab/gambit");
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  const chance = await slider(page, CHANCE).elementHandle();
  for (let step = 1; step <= 120; step++) {
    await chance.evaluate(
      (element, value) => {
        element.value = value;
        element.dispatchEvent(new Event("input", { bubbles: true }));
      },
      (step % 97) / 100,
    );
    await page.clock.fastForward(200);
  }
  await expect(page).toHaveURL(/p=0.23/);
  expect(await changes(page)).toBeLessThan(100);
});

test("a refusal stops nothing, and the address catches up", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "#/lab/gambit");
  await page.evaluate(() => (window.refusing = true));
  await slider(page, CHANCE).press("End");
  await expectOutputs(page, { "Gambit expected score": "0.800" });
  await link(page, "Glossary").click();
  await expect(title(page)).toHaveText("Glossary");
  await page.evaluate(() => (window.refusing = false));
  await expect(page).toHaveURL(/#\/glossary/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/lab\/gambit/);
});
