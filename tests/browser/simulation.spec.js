import { button, expect, open, output, reload, test } from "./support/guide.js";

const GAMBIT = "#/lab/gambit?p=0.25&good=0.9&bad=0.3";
const status = (page) => output(page, "Simulation status");

async function simulate(page) {
  await expect(status(page)).toHaveText(/^Ready/);
  await button(page, "Simulate").click();
  await expect(status(page)).toHaveText(/^Done/);
  return Number(await output(page, "Simulated score").textContent());
}

test("a simulation runs in a worker and lands near the exact value", async ({ page }) => {
  await open(page, `${GAMBIT}&trials=1000000&seed=7&workers=2`);
  expect(page.workers()).toHaveLength(0);
  const score = await simulate(page);
  expect(page.workers()).not.toHaveLength(0);
  await expect(status(page)).toContainText("1,000,000 games");
  const standardError = (0.6 * Math.sqrt(0.25 * 0.75)) / 1000;
  expect(Math.abs(score - 0.45)).toBeLessThan(4 * standardError);
});

test("the seed alone decides the result, however many workers play", async ({ page }) => {
  await open(page, `${GAMBIT}&trials=10000&seed=7&workers=1`);
  const first = await simulate(page);
  await reload(page);
  expect(await simulate(page)).toBe(first);
  await open(page, `${GAMBIT}&trials=10000&seed=7&workers=3`);
  expect(await simulate(page)).toBe(first);
  await open(page, `${GAMBIT}&trials=10000&seed=8&workers=1`);
  expect(await simulate(page)).not.toBe(first);
});

test("the page answers during a billion games, and Stop ends them", async ({ page }) => {
  await open(page, `${GAMBIT}&trials=1000000000&workers=1`);
  // Keys need no scrolling and no frames, so a fast machine cannot finish the games first.
  await button(page, "Simulate").press("Enter");
  await expect(status(page)).toHaveText(/^Playing: [1-9]/);
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText(/^Stopped after [1-9]/);
  const stopped = await status(page).textContent();

  await button(page, "Next idea").click();
  await expect(page.getByRole("group", { name: "Try this" })).toContainText("2 of");
  await expect(status(page)).toHaveText(stopped);
});
