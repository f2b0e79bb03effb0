import {
  button,
  expect,
  expectOutputs,
  framesPass,
  heading,
  link,
  open,
  output,
  scrollPosition,
  scrollingEnds,
  slider,
  test,
  title,
  typedValue,
} from "./support/guide.js";

/** Presses Tab until the focus is on the target, which must then be in sight. */
async function tabTo(page, target) {
  const element = await target.elementHandle();
  const focused = () => element.evaluate((self) => self === document.activeElement);
  for (let presses = 0; presses < 100 && !(await focused()); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  await expect(target).toHaveCSS("outline-style", "solid");
}

test("chapter 1 can be studied with the keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const lab = page.getByRole("region", { name: "Lab: Quiet line or gambit?" });
  await open(page, "#/");
  await tabTo(page, button(page, "Skip to the page"));
  await keyboard.press("Enter");
  await tabTo(page, link(page, "Start reading"));
  await keyboard.press("Enter");
  await expect(heading(page, "Is the pawn worth it?")).toBeFocused();

  // Nobody presses a key before the new page has been shown.
  await framesPass(page);
  await keyboard.press("PageDown");
  await expect.poll(() => scrollPosition(page)).toBeGreaterThan(400);
  await scrollingEnds(page);

  await tabTo(page, button(page, /^Example 1\./));
  await keyboard.press("Space");
  await tabTo(page, button(page, "Show the first step"));
  await keyboard.press("Enter");
  await expect(page.getByRole("main")).toContainText("Find the chance that it fails");
  await expect(button(page, "Show the next step")).toBeFocused();

  await tabTo(page, slider(page, "Chance that it works"));
  await keyboard.press("ArrowRight");
  await expectOutputs(page, { "Gambit expected score": "0.564" });
  await tabTo(page, typedValue(page, "Chance that it works"));
  await keyboard.type("20\n");
  await expectOutputs(lab, { "Gambit expected score": "0.480", Verdict: /^Play the quiet/ });

  await tabTo(page, button(lab, "Simulate"));
  await keyboard.press("Enter");
  await expect(output(lab, "Simulation status")).toHaveText(/^Done/);

  await tabTo(page, link(page, /^Next/));
  await keyboard.press("Enter");
  await expect(title(page)).toHaveText("What does a rating predict?");
  await expect(title(page)).toBeInViewport();
});

test("the browser's shortcuts are not cancelled", async ({ page }) => {
  await open(page, "#/lab/rating");
  const keys = [
    "F5",
    "F12",
    "Tab",
    "Control+f",
    "Control+l",
    "Control+p",
    "Control+r",
    "Control+=",
  ];
  await page.evaluate(() => {
    window.seen = [];
    for (const type of ["keydown", "wheel", "mouseup", "contextmenu"]) {
      addEventListener(type, (event) => window.seen.push(event), { capture: true, passive: true });
    }
  });
  for (const target of [title(page), slider(page, "K"), typedValue(page, "K")]) {
    for (const key of keys) await target.press(key);
  }
  await title(page).click({ button: "right" });
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);

  const types = () => page.evaluate(() => [...new Set(window.seen.map(({ type }) => type))].sort());
  await expect.poll(types).toEqual(["contextmenu", "keydown", "mouseup", "wheel"]);
  const cancelled = await page.evaluate(() =>
    window.seen.filter((event) => event.defaultPrevented).map(({ key, type }) => key ?? type),
  );
  expect(cancelled).toEqual([]);
});
