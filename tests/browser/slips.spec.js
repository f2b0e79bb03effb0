// Slips of the hand, and copies of the guide that are not where their links or progress are.

import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { expectAccessible } from "./support/accessible.js";
import { breakStorage, progressFile } from "./support/database.js";
import { PHONE, button, expect, link, open, output, saved, title } from "./support/guide.js";
import { fileAddress, preview, test } from "./support/hosts.js";
import { GAMBIT_QUESTION, answerBox, feedback } from "./support/practice.js";
import { choose, download, expectTicked, item } from "./support/progress.js";

/** Runs in the page. */
function watchCopying() {
  addEventListener("copy", (event) => (window.copied = event.clipboardData.getData("text")));
}

/** Whether the browser asks before a reload, which is then declined. */
async function asksBeforeReload(page) {
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  await dialog.dismiss();
  return dialog.type() === "beforeunload";
}

test("leaving asks first while work is not saved or a class's files are open", async ({ page }) => {
  await open(page, "#/checklist");
  await page.evaluate(breakStorage);
  await item(page, 0).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  expect(await asksBeforeReload(page)).toBe(true);
  await page.evaluate(() => window.mendStorage());
  await saved(page);

  await open(page, "#/class");
  const buffer = Buffer.from(progressFile("ann", []));
  await choose(page, "Open pupils’ files", [{ name: "Ann.json", buffer }]);
  await expect(output(page, "Pupils")).toHaveText("1");
  expect(await asksBeforeReload(page)).toBe(true);

  await button(page, "Close all files").click();
  const dialogs = [];
  page.on("dialog", (dialog) => (dialogs.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(dialogs).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Check leaves the feedback in view", async ({ page }) => {
    await open(page, GAMBIT_QUESTION);
    await answerBox(page).fill("0.56");
    // The second tap is sent to the button wherever it has moved, which is the worst case.
    await button(page, "Check").evaluate((check) => {
      for (const detail of [1, 2])
        check.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    });
    await expect(feedback(page)).toHaveText(/^Correct/);
    await button(page, "Next question").tap();
    await expect(answerBox(page)).toHaveValue("");
  });
});

test("a file offers to carry progress over, and its links give away no path", async ({
  page,
  folder,
}) => {
  const file = join(folder, "course(1).html");
  await copyFile(process.env.SINGLE_FILE, file);
  await page.addInitScript(watchCopying);
  await open(page, fileAddress(file));
  await expectAccessible(page);
  const buffer = Buffer.from(progressFile("old", [["checklist/material", "1"]]));
  await choose(page, "Import progress", [{ name: "old.json", buffer }]);
  await expect(output(page, "Import result")).toHaveText("Imported. Added 1 checklist tick.");
  expect(String((await download(page, "Export progress")).buffer)).toContain("checklist/material");

  await open(page, `${fileAddress(file)}#/progress`);
  await button(page, "Copy as a link").click();
  await expect(output(page, "Export result")).toContainText("Search box");
  expect(await page.evaluate(() => window.copied)).toMatch(/^#\/progress\?import=/);

  await open(page, `${fileAddress(file)}#/lab/gambit?p=0.25`);
  await button(page, "Copy link").click();
  const copied = await page.evaluate(() => window.copied);
  expect(copied).toMatch(/^#\/lab\/gambit\?p=0.25/);
  await open(page, `${fileAddress(file)}#/checklist`);
  await expectTicked(page, [1]);
  await page.getByRole("searchbox").fill(copied);
  await expect(title(page)).toContainText("Lab: ");
});

test("a link from a preview has no address that only this browser can open", async ({
  page,
  starter,
}) => {
  await page.addInitScript(watchCopying);
  await open(page, "#/teach");
  await preview(page, starter);
  await link(page, "Drill").click();
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => window.copied)).toMatch(/^#\/drill\?type=/);
});

test("an empty start on an iOS Home Screen offers the import", async ({ page }) => {
  await open(page, "#/");
  await expect(button(page, "Import progress")).toHaveCount(0);
  await page.addInitScript(() => (navigator.standalone = true));
  await page.reload();
  await expect(button(page, "Import progress")).toBeVisible();
});
