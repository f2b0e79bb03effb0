import { PHONE, button, expect, figure, open, output, test, typeValue } from "./support/guide.js";

test("a move is made on the board with the keyboard alone", async ({ page }) => {
  await open(page, "#/primer/try");
  const board = page.getByRole("group", { name: "A board to play on" });
  await button(board, "Take back").focus();
  await page.keyboard.press("Shift+Tab");
  await expect(button(board, "e2, white pawn")).toBeFocused();
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(button(board, "d4, can move here")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(output(board, "Move")).toHaveText("1.d4 White’s pawn on d2 goes to d4.");
  await expect(button(board, "d4, white pawn")).toBeFocused();

  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Tab");
  await expect(button(board, "Take back")).toBeFocused();
});

test("the explorer simulates its tree in the workers", async ({ page }) => {
  await open(page, "#/lab/explorer?trials=1000000&seed=1");
  await button(page, "Simulate").click();
  await expect(output(page, "Simulation status")).toHaveText(/^Done/);
  const value = async (name) => Number(await output(page, name).textContent());
  expect(await value("Simulated score")).toBeCloseTo(await value("Practical value"), 2);
});

test("a name in the ranking opens its gambit at the same depth", async ({ page }) => {
  await open(page, "#/lab/ranking?pool=online");
  await typeValue(page, "Depth, in plies", "2");
  const row = page.getByRole("table", { name: "Evidence" }).getByRole("row", { name: /Danish/ });
  const practical = await row.getByRole("cell").nth(2).textContent();
  await row.getByRole("link").click();
  await expect(output(page, "Line")).toHaveText("1.e4 e5 2.d4 exd4 3.c3");
  await expect(output(page, "Practical value")).toHaveText(practical);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps make a move in the explorer", async ({ page }) => {
    await open(page, "#/lab/explorer");
    await button(page, "d2, white pawn").tap();
    await button(page, "d3, can move here").tap();
    await expect(output(page, "Line")).toHaveText(/5\.d3$/);
    await expect(figure(page, /^Chess board, Black to move/)).toBeVisible();
  });
});
