import {
  PHONE,
  button,
  expect,
  figure,
  link,
  open,
  output,
  scrollPosition,
  scrollingEnds,
  slider,
  swipe,
  test,
  title,
  typedValue,
  within,
} from "./support/guide.js";

test.use(PHONE);

/** Swipes until the target is clear of the top bar and the bottom edge. */
async function swipeTo(page, target) {
  const { height } = PHONE.viewport;
  for (let swipes = 0; swipes < 60; swipes++) {
    const { y } = within(await target.boundingBox(), 0.5);
    if (y > 90 && y < height - 40) return;
    const distance = Math.min(Math.abs(y - height / 2), 560);
    const [from, to] = y > height / 2 ? [680, 680 - distance] : [100, 100 + distance];
    await swipe(page, { x: 180, y: from }, { x: 180, y: to });
    await scrollingEnds(page);
  }
  throw new Error(`Swiping did not reach ${target}.`);
}

async function tap(page, target) {
  await swipeTo(page, target);
  const { x, y } = within(await target.boundingBox(), 0.5);
  await page.touchscreen.tap(x, y);
}

async function jumpTo(page, section) {
  await button(page, "Menu").tap();
  await link(page.getByRole("dialog"), section).tap();
}

test("chapter 1 can be studied by touch alone", async ({ page }) => {
  const lab = page.getByRole("region", { name: "Lab: Quiet line or gambit?" });
  await open(page, "#/");
  await tap(page, link(page, "Start reading"));
  await jumpTo(page, /^Weighing the outcomes/);
  await tap(page, button(page, /^Example 1\./));
  await tap(page, button(page, "Show the first step"));
  await expect(page.getByRole("main")).toContainText("Find the chance that it fails");

  await jumpTo(page, /^The break-even chance/);
  const chance = slider(page, "Chance that it works");
  await swipeTo(page, chance);
  const track = await chance.boundingBox();
  await swipe(page, within(track, 0.42), within(track, 1));
  await expect(output(page, "Gambit expected score")).toHaveText("0.800");

  await tap(page, button(lab, "Simulate"));
  await expect(output(lab, "Simulation status")).toHaveText(/^Done/);
  await jumpTo(page, /^Traps/);
  await tap(page, link(page, /^Next/));
  await expect(title(page)).toHaveText("What does a rating predict?");
});

test("a swipe up from a slider or a figure scrolls, and changes no value", async ({ page }) => {
  await open(page, "#/lab/rating?you=1500");
  for (const target of [slider(page, "Your rating"), figure(page, /^The rating curve/)]) {
    await target.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const before = await scrollPosition(page);
    const start = within(await target.boundingBox(), 0.85);
    await swipe(page, start, { x: start.x, y: start.y - 120 });
    expect(await scrollingEnds(page)).toBeGreaterThan(before);
    await expect(typedValue(page, "Your rating")).toHaveValue("1500");
    await expect(slider(page, "Your rating")).toHaveValue("1500");
  }
});

test("a tap on a slider's track moves it there", async ({ page }) => {
  await open(page, "#/lab/gambit");
  await slider(page, "Chance that it works").tap();
  await expect(typedValue(page, "Chance that it works")).toHaveValue("50%");
});

test("a sideways swipe drags the rating curve's point", async ({ page }) => {
  await open(page, "#/lab/rating?you=1500&opponent=1700");
  const curve = figure(page, /^The rating curve/);
  await curve.scrollIntoViewIfNeeded();
  const box = await curve.boundingBox();
  await swipe(page, within(box, 0.45), within(box, 1));
  // The axis ends at a lead of 800.
  await expect(typedValue(page, "Your rating")).toHaveValue("2500");
});
