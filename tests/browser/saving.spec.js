import {
  button,
  expect,
  expectOutputs,
  framesPass,
  heading,
  link,
  open,
  output,
  radio,
  reload,
  saved,
  slider,
  test,
  typeValue,
  within,
} from "./support/guide.js";
import { download, expectTicked, item } from "./support/progress.js";

async function openTwice(context, address) {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await open(tab, address);
  return tabs;
}

test("ticks made in two tabs at once all survive a reload", async ({ context }) => {
  const tabs = await openTwice(context, "#/checklist");
  await Promise.all(
    tabs.map(async (tab, first) => {
      for (const index of [first, first + 2, first + 4]) await item(tab, index).check();
      await saved(tab);
    }),
  );
  for (const tab of tabs) {
    await reload(tab);
    await expectTicked(tab, [0, 1, 2, 3, 4, 5]);
  }
});

test("a drag is saved once, when it ends", async ({ page }) => {
  await open(page, "#/lab/gambit");
  await saved(page);
  const box = await slider(page, "Chance that it works").boundingBox();
  const moveTo = (share) => page.mouse.move(within(box, share).x, within(box, share).y);
  await moveTo(0.5);
  await page.mouse.down();
  await moveTo(1);
  await framesPass(page, 20);
  await expect(output(page, "Save status")).toHaveText("Saving…");
  await page.mouse.up();
  await saved(page);
  await page.goto("about:blank");
  await open(page, "#/lab/gambit");
  await expect(slider(page, "Chance that it works")).toHaveValue("1");
});

test("an idle second tab rolls nothing back", async ({ context }) => {
  // A frozen tab hears nothing from the others, so it saves from a stale picture.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [busy, idle] = await openTwice(context, "#/checklist");
  await item(busy, 0).check();
  await saved(busy);
  await reload(idle);
  await item(busy, 0).uncheck();
  await item(busy, 1).check();
  await saved(busy);

  await item(idle, 2).check();
  await saved(idle);
  await idle.close({ runBeforeUnload: true });
  await reload(busy);
  await expectTicked(busy, [1, 2]);
});

test("a tick shows in another tab without a reload", async ({ context }) => {
  const [first, second] = await openTwice(context, "#/checklist");
  await item(first, 3).check();
  await expectTicked(second, [3]);
});

test("the theme and the text size survive a reload", async ({ page }) => {
  await open(page, "#/settings");
  const sample = page.getByRole("paragraph").filter({ hasText: "how the chapters will look" });
  const normal = await sample.boundingBox();
  await radio(page, "Dark").check();
  await radio(page, "Largest").check();
  await reload(page);
  await expect(radio(page, "Dark")).toBeChecked();
  await expect(radio(page, "Largest")).toBeChecked();
  await expect(page.getByRole("searchbox")).toHaveCSS("background-color", "rgb(32, 35, 34)");
  expect((await sample.boundingBox()).height).toBeGreaterThan(normal.height * 1.2);
});

test("an open example and a lab's inputs survive a reload", async ({ page }) => {
  await open(page, "#/read/gambits");
  await button(page, /^Example 1\./).click();
  await button(page, "Show the first step").click();
  await typeValue(page, "Chance that it works", "75");
  await reload(page);
  await expect(page.getByRole("main")).toContainText("Find the chance that it fails");
  await expect(page.getByRole("main")).not.toContainText("Add them for the expected value");
  await expectOutputs(page, { "Gambit expected score": "0.700" });
});

test("sections read and the reading position survive a reload", async ({ page }) => {
  await open(page, "#/read/gambits/score");
  await heading(page, "The price of a gambit").evaluate((element) => element.scrollIntoView());
  const contents = page.getByRole("navigation", { name: "Contents" });
  await expect(link(contents, /^The price of a gambit/)).toHaveAttribute("aria-current");
  await link(page, "Expected Score").click();
  await reload(page);
  await expect(link(page, /^Chapter 1/)).toContainText(/[12] of \d+ sections read/);
  await link(page, "Continue reading: The price of a gambit").click();
  await expect(heading(page, "The price of a gambit")).toBeInViewport();
});

test("denied storage is reported, and saving resumes when it is allowed", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = window.BroadcastChannel = function () {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await open(page, "#/checklist");
  await item(page, 0).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  await expect(page.getByRole("alert")).toContainText("does not allow the page to store");
  const rescued = await download(page, "Export progress");
  expect(String(rescued.buffer)).toContain("checklist/expected-score");

  await page.evaluate(() => delete indexedDB.open);
  await saved(page);
  const other = await page.context().newPage();
  await open(other, "#/checklist");
  await expectTicked(other, [0]);
});

test("a save that the browser aborts for lack of room is reported, and made once there is room", async ({
  page,
}) => {
  await open(page, "#/checklist");
  await saved(page);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await item(page, 0).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  await expect(page.getByRole("alert")).toContainText("storage is full");

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await reload(page);
  await expectTicked(page, [0]);
});
