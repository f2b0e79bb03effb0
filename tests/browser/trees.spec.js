import { expectAccessible } from "./support/accessible.js";
import {
  button,
  expect,
  expectOutputs,
  figure,
  open,
  output,
  radio,
  reload,
  test,
  within,
} from "./support/guide.js";
import { printSheets } from "./support/pdf.js";
import { download } from "./support/progress.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("a tree is edited through its picture, and its link carries it to another browser", async ({
  page,
  browser,
}) => {
  await open(page, "#/lab/tree");
  await radio(page, "Business").click();
  const picture = await figure(page, /^Decision tree/).boundingBox();
  const firstLeaf = within(picture, 0.5, 0.08);
  await page.mouse.click(firstLeaf.x, firstLeaf.y);
  await expect(box(page, "Name")).toHaveValue("Do not launch");
  await box(page, "Name").fill("Sell the idea");
  await box(page, "Its payoff").fill("200");
  // Choosing another node must not lose what was typed.
  const moved = await figure(page, /^Decision tree/).boundingBox();
  await page.mouse.click(moved.x + 17, within(moved, 0, 0.25).y);
  await expect(box(page, "Name")).not.toHaveValue("Sell the idea");
  await expect(page).toHaveURL(/,200,Sell/);
  await reload(page);
  await expectOutputs(page, { "Expected value": "200" });

  const elsewhere = await browser.newPage();
  await open(elsewhere, page.url());
  await expect(output(elsewhere, "Verdict")).toContainText("choose “Sell the idea”");
  await elsewhere.close();
});

test("two tabs on one tree keep each other's changes, and typed thirds stay exact", async ({
  page,
  context,
}) => {
  await open(page, "#/lab/tree?tree=0,c,1,0,Roll%0A1,o,0.5,3000000,A%0A1,o,0.666666666667,0,B");
  await button(page, "A").click();
  await expect(box(page, "Its chance")).toHaveAccessibleDescription(/sum to 1.166667, not 1/);
  await box(page, "Its chance").fill("1/3");
  await box(page, "Its chance").press("Enter");
  await box(page, "Its chance").press("Tab");
  await expectOutputs(page, { "Expected value": "1,000,000", "Save status": "Saved" });

  const second = await context.newPage();
  await open(second, "#/lab/tree");
  await box(page, "Its payoff").fill("30");
  await box(page, "Its payoff").press("Enter");
  await expectOutputs(second, { "Expected value": "10" });
  await box(second, "Name").fill("Die");
  await expect(page).toHaveURL(/,Die%0A.*,30,A/);
  await reload(page);
  await expectOutputs(page, { "Expected value": "10", "Open work": "My tree" });
  await expect(button(page, "Saved trees (1)")).toBeVisible();
});

test("a tree is built by keyboard, and an arrow key removes no branch", async ({ page }) => {
  const enter = async (name, text) => {
    await box(page, name).fill(text);
    await box(page, name).press("Enter");
  };
  await open(page, "#/lab/tree");
  await radio(page, "Blank").press("Space");
  await button(page, "Branch 2").press("Enter");
  await expect(box(page, "Name")).toBeFocused();
  await enter("Its payoff", "-70");
  await radio(page, "Payoff").press("ArrowLeft");
  await button(page, "Branch 1").press("Enter");
  await enter("Its payoff", "180");
  await expectOutputs(page, { "Expected value": "20", "Value of perfect information": "35" });
  await button(page, "Up to Branch 2").press("Enter");
  await radio(page, "Chance").press("ArrowRight");
  await expect(radio(page, "Payoff")).toBeChecked();
  await expectOutputs(page, { "Expected value": "20" });
  for (const panel of [
    "Tornado chart",
    "Save or open",
    /^Add a report/,
    "Strategies",
    "Quantities",
  ]) {
    await button(page, panel).press("Enter");
    await expectAccessible(page);
  }
});

test("a tree is saved as pictures that a browser opens, and prints whole", async ({ page }) => {
  await open(page, "#/lab/tree");
  await radio(page, "Oil well").click();
  await button(page, "Save or open").click();
  const svg = await download(page, "Save as SVG");
  const png = await download(page, "Save as PNG");
  expect([svg.name, png.name]).toEqual(["Oil-well.svg", "Oil-well.png"]);
  const inspect = (type, { buffer }) =>
    page.evaluate(
      async (address) => {
        const image = Object.assign(new Image(), { src: address });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return {
          width: image.width,
          ink: data.filter((value) => value < 128).length / data.length,
        };
      },
      `data:${type};base64,${buffer.toString("base64")}`,
    );
  const [vector, bitmap] = [await inspect("image/svg+xml", svg), await inspect("image/png", png)];
  expect(bitmap.width / vector.width).toBeCloseTo(3, 1);
  expect(bitmap.ink).toBeGreaterThan(0.003);
  expect(bitmap.ink).toBeLessThan(0.1);
  const [{ words }] = await printSheets(page);
  for (const label of ["Walk away 0", "Dry, 50%", "Wet, 30%", "Soaking, 20%"])
    expect(words).toContain(label);
});

test("turning a tablet keeps the focus in the editor, and the reading order as drawn", async ({
  page,
}) => {
  await open(page, "#/lab/tree");
  await box(page, "Name").focus();
  const lab = page.getByRole("region", { name: /^Lab: / });
  for (const [width, order] of [
    [600, /Zoom in.*Step by step.*Add branch.*Redo.*Expected value/],
    [1280, /Add branch.*Redo.*Zoom in.*Step by step.*Expected value/],
  ]) {
    await page.setViewportSize({ width, height: 1880 - width });
    await expect(lab).toContainText(order);
    await expect(box(page, "Name")).toBeFocused();
  }
});
