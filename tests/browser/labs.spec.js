import {
  button,
  expect,
  expectOutputs,
  figure,
  open,
  output,
  slider,
  test,
  typeValue,
  typedValue,
  within,
} from "./support/guide.js";

const CHANCE = "Chance that it works";

test("the gambit lab works out the values in its link", async ({ page }) => {
  await open(page, "#/lab/gambit?p=0.35&good=0.75&bad=0.4&quiet=0.5");
  // 0.35 × 0.75 + 0.65 × 0.4 = 0.5225, which rounds up; 0.1 / 0.35 = 0.2857.
  await expectOutputs(page, {
    "Gambit expected score": "0.523",
    "Break-even chance": "28.6%",
    Verdict: /^Play the gambit/,
  });
});

test("the rating lab works out the values in its link", async ({ page }) => {
  await open(page, "#/lab/rating?you=1600&opponent=2000&k=22&result=0.5");
  // 400 points behind is odds of 1 to 10, and 22 × (1/2 − 1/11) = 9.
  await expectOutputs(page, { "Expected score": "0.091", "New rating": "1609.00" });
});

test("the clock lab works out the values in its link", async ({ page }) => {
  await open(page, "#/lab/clock?minutes=10&increment=5&moves=30&think=2");
  // 600 + 30 × 5 = 750, and (750 − 120) / 29 = 21.72.
  await expectOutputs(page, {
    "Total budget": "750 s",
    "Average per move": "25.0 s",
    "Average after the long think": "21.7 s",
  });
});

test("a bad value in a link gives the default and a notice", async ({ page }) => {
  for (const bad of ["banana", "1.5", "-0.1", "NaN"]) {
    await open(page, `#/lab/gambit?p=${bad}&good=0.9`);
    await expect(page.getByRole("alert")).toContainText(`p as “${bad}”`);
    await expect(typedValue(page, CHANCE)).toHaveValue("40%");
    await expectOutputs(page, { "Gambit expected score": "0.600" });
  }
});

test("a gambit with no ordinary break-even chance is explained in words", async ({ page }) => {
  for (const [values, chance, words] of [
    ["good=0.3&bad=0.7&quiet=0.6", "25.0%", /failing scores more than working/],
    ["good=0.4&bad=0.4&quiet=0.5", "None", /Working and failing score the same/],
    ["good=0.8&bad=0.6&quiet=0.5", "None", /^Play the gambit.*at any chance/],
    ["good=0.6&bad=0.4&quiet=0.7", "None", /^Play the quiet line.*No chance/],
  ]) {
    await open(page, `#/lab/gambit?${values}`);
    await expectOutputs(page, { Verdict: words, "Break-even chance": chance });
  }
});

test("the rating curve's point follows a drag, and stays where it is dropped", async ({ page }) => {
  await open(page, "#/lab/rating?you=1500&opponent=1700");
  const box = await figure(page, /^The rating curve/).boundingBox();
  const moveTo = ({ x, y }) => page.mouse.move(x, y, { steps: 3 });
  const rating = async () => Number(await typedValue(page, "Your rating").inputValue());

  await moveTo(within(box, 0.45, 0.65));
  await page.mouse.down();
  await moveTo(within(box, 0.25));
  await expect.poll(rating).toBeLessThan(1300);
  await moveTo(within(box, 0.8));
  await page.mouse.up();
  const dropped = await rating();
  expect(dropped).toBeGreaterThan(2000);

  await moveTo(within(box, 0.3));
  await typeValue(page, "K", "30");
  const expected = 1 / (1 + 10 ** ((1700 - dropped) / 400));
  await expectOutputs(page, { "Expected score": expected.toFixed(3) });
});

test("a typed value moves the slider, the results and the address", async ({ page }) => {
  await open(page, "#/lab/gambit");
  for (const [typed, chance, score] of [
    ["25", "0.25", "0.500"],
    ["0.75", "0.75", "0.700"],
    ["10%", "0.1", "0.440"],
    ["1/2", "0.5", "0.600"],
  ]) {
    await typeValue(page, CHANCE, typed);
    await expect(slider(page, CHANCE)).toHaveValue(chance);
    await expectOutputs(page, { "Gambit expected score": score });
    await expect(page).toHaveURL(new RegExp(`p=${chance}&`));
  }
});

test("a bad typed value changes nothing, and says what is wanted", async ({ page }) => {
  await open(page, "#/lab/gambit");
  const field = typedValue(page, CHANCE);
  for (const typed of ["lots", "", "150"]) {
    await typeValue(page, CHANCE, typed);
    await expect(field).toHaveAttribute("aria-invalid", "true");
    await expect(field).toHaveValue(typed);
    await expectOutputs(page, { "Gambit expected score": "0.560" });
  }
  const complaint = page.getByRole("paragraph").filter({ hasText: "a number from 0% to 100%" });
  await expect(complaint).toBeVisible();
  await typeValue(page, CHANCE, "50");
  await expect(complaint).toBeHidden();
  await expect(field).not.toHaveAttribute("aria-invalid");
});

test("Reset restores the defaults and clears a notice", async ({ page }) => {
  await open(page, "#/lab/gambit?p=0.9&good=2&bad=0.1");
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Reset").click();
  await expectOutputs(page, { "Gambit expected score": "0.560", "Break-even chance": "30.0%" });
  await expect(page.getByRole("alert")).toBeHidden();
});

for (const [where, host, secure] of [
  ["in a secure context", "127.0.0.1", true],
  ["over plain http", "school.test", false],
]) {
  test(`Copy link gives a link to the same inputs ${where}`, async ({ page, baseURL }) => {
    const site = Object.assign(new URL(baseURL), { hostname: host }).href;
    await open(page, `${site}#/lab/gambit`);
    expect(await page.evaluate(() => isSecureContext)).toBe(secure);
    await typeValue(page, CHANCE, "75");
    await button(page, "Copy link").click();
    await expect(button(page, "Link copied")).toBeVisible();
    await button(page, "Reset").click();

    const field = typedValue(page, CHANCE);
    await field.clear();
    await field.press("ControlOrMeta+v");
    const pasted = await field.inputValue();
    expect(pasted).toContain(`${site}#/lab/gambit?p=0.75&`);
    await open(page, pasted);
    await expect(output(page, "Gambit expected score")).toHaveText("0.700");
  });
}
