import { PHONE, expect, open, showWholeExamples, test } from "./support/guide.js";
import { misfitTexts } from "./support/measure.js";

for (const [device, settings] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    test("every text in the chapters fills its box", async ({ page }) => {
      for (const chapter of ["gambits", "ratings", "clock", "teams", "real-gambits"]) {
        await open(page, `#/read/${chapter}`);
        await showWholeExamples(page);
        const { count, misfits } = await page.evaluate(misfitTexts);
        expect(count).toBeGreaterThan(50);
        expect(misfits).toEqual([]);
      }
    });
  });
}

test("a phrase that wraps can be found, and copies as plain words", async ({ page }) => {
  const phrase =
    "The attack may win the game. It may also fizzle out and leave you a pawn short for hours.";
  await open(page, "#/read/gambits");
  expect(await page.evaluate((words) => window.find(words), phrase)).toBe(true);
  const lines = await page.evaluate(
    () => new Set([...getSelection().getRangeAt(0).getClientRects()].map(({ top }) => top)).size,
  );
  expect(lines).toBeGreaterThan(1);

  await page.keyboard.press("ControlOrMeta+c");
  await page.context().grantPermissions(["clipboard-read"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(phrase);
});
