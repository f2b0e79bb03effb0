import {
  button,
  expect,
  expectOutputs,
  heading,
  link,
  open,
  reload,
  scrollPosition,
  scrollingEnds,
  test,
  title,
  typeValue,
} from "./support/guide.js";

async function wheel(page, distance) {
  const before = await scrollPosition(page);
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, distance);
  await expect.poll(() => scrollPosition(page)).toBeGreaterThan(before);
  return scrollingEnds(page);
}

async function expectPlace(page, name, position) {
  await expect(title(page)).toHaveText(name);
  await expect.poll(() => scrollPosition(page)).toBe(position);
}

test("back, forward and reload keep the place", async ({ page }) => {
  await open(page, "#/read/gambits");
  const inChapter = await wheel(page, 1500);
  await link(page, "Glossary").click();
  await expectPlace(page, "Glossary", 0);
  const inGlossary = await wheel(page, 700);

  await page.goBack();
  await expectPlace(page, "Is the pawn worth it?", inChapter);
  await page.goForward();
  await expectPlace(page, "Glossary", inGlossary);
  await reload(page);
  await expectPlace(page, "Glossary", inGlossary);
});

test("going back straight after scrolling still keeps the place", async ({ page }) => {
  await open(page, "#/about");
  await link(page, "Glossary").click();
  await page.evaluate(async () => {
    scrollTo(0, 900);
    await new Promise(requestAnimationFrame);
    history.back();
  });
  await expect(title(page)).toHaveText("About");
  await page.goForward();
  await expectPlace(page, "Glossary", 900);
});

test("a link to a section opens at its heading", async ({ page }) => {
  await open(page, "#/read/gambits/break-even");
  await expect(heading(page, "The break-even chance")).toBeInViewport();
  await expect(heading(page, "The break-even chance")).toBeFocused();
});

test("changing a lab's inputs adds nothing to the history", async ({ page }) => {
  await open(page, "#/about");
  await open(page, "#/lab/gambit");
  for (const chance of ["10", "75"]) await typeValue(page, "Chance that it works", chance);
  await expect(page).toHaveURL(/p=0.75/);
  await page.goBack();
  await expect(title(page)).toHaveText("About");
  await page.goForward();
  await expectOutputs(page, { "Gambit expected score": "0.700" });
});

test("narrowing the window keeps the same heading at the top", async ({ page }) => {
  await open(page, "#/read/gambits/goal");
  await page.setViewportSize({ width: 400, height: 800 });
  await expect(button(page, "Menu")).toBeVisible();
  await expect(heading(page, "What are you playing for?")).toBeInViewport();
});
