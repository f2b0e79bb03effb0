import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { expectAccessible } from "./support/accessible.js";
import { progressFile, storedFiles } from "./support/database.js";
import { button, expect, link, open, output, radio, reload, saved, test } from "./support/guide.js";
import { GAMBIT_QUESTION, answer, answerBox } from "./support/practice.js";
import { addProfile, choose, download, expectTicked, item } from "./support/progress.js";

const result = (page) => output(page, "Import result");
const asFile = (contents) => ({ name: "progress.json", buffer: Buffer.from(contents) });

async function exportFrom(page) {
  await open(page, "#/progress");
  return download(page, "Export progress");
}

async function importInto(page, file, message) {
  await open(page, "#/progress");
  await choose(page, "Import progress", [file]);
  await expect(result(page)).toHaveText(message);
}

async function write(page, text) {
  await open(page, "#/written");
  await answerBox(page).fill(text);
}

async function copyLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/progress");
  await button(page, "Copy as a link").click();
  await expect(output(page, "Export result")).toContainText("Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("an export moves to a fresh browser, and texts changed in both are both kept", async ({
  page,
  browser,
}) => {
  await open(page, GAMBIT_QUESTION);
  await answer(page, "0.56", "Correct");
  await write(page, "Première idée ♟");
  const file = await exportFrom(page);
  expect(file.name).toMatch(/^expected-score-progress-\d{4}-\d\d-\d\d\.json$/);

  const other = await browser.newPage();
  await importInto(other, file, "Imported. Added 1 drill answer and 1 written answer.");
  await expectAccessible(other);
  await reload(other);
  const indented = JSON.stringify(JSON.parse(String(file.buffer)), null, 2).replaceAll(
    "\n",
    "\r\n",
  );
  await importInto(other, asFile(Buffer.from(`\uFEFF${indented}`)), /^Nothing new/);
  await open(other, "#/written");
  await expect(answerBox(other)).toHaveValue("Première idée ♟");

  await write(page, "At home");
  await write(other, "At school");
  await importInto(page, await exportFrom(other), /Kept both texts of 1 written answer/);
  await open(page, "#/written");
  await expect(answerBox(page)).toHaveValue("At home\n\nAt school");
  await other.close();
});

test("a backup brings back what a reset removed", async ({ page }) => {
  await open(page, "#/checklist");
  await item(page, 2).check();
  const backup = await exportFrom(page);
  await radio(page, "Everything").check();
  await button(page, "Reset…").click();
  await button(page, "Yes, reset").click();
  await reload(page);
  await importInto(page, backup, /^Imported. Brought back .*: 1 checklist tick\.$/);
  await reload(page);
  await open(page, "#/checklist");
  await expectTicked(page, [2]);
});

test("a file that cannot be used is refused with the reason, and changes nothing", async ({
  page,
}, testInfo) => {
  const events = [["checklist/material", "1"]];
  await importInto(
    page,
    asFile(progressFile("a", events).slice(0, -3)),
    /^Not imported.*cut short/,
  );
  await importInto(page, asFile(progressFile("a", events, { course: "latin" })), /another course/);
  await importInto(page, asFile(progressFile("a", events, { format: 3 })), /newer version/);
  const huge = testInfo.outputPath("huge.json");
  await writeFile(huge, progressFile("a", events).padEnd(50_000_001));
  await choose(page, "Import progress", huge);
  await expect(result(page)).toContainText("over 50 MB");
  await saved(page);
  expect(await storedFiles(page)).toEqual({});
});

test("a link moves progress once the learner agrees, and leaves the address", async ({
  page,
  browser,
}) => {
  await open(page, "#/checklist");
  await item(page, 1).check();
  const address = await copyLink(page);
  const packed = Buffer.from(address.split("import=")[1], "base64url");
  expect(JSON.parse(String(inflateSync(packed))).events[0].key).toBe("checklist/material");

  const other = await browser.newPage();
  await open(other, address.slice(0, -6));
  await expect(result(other)).toContainText("cut short");
  await open(other, address);
  await expect(other.locator("#announcer")).toContainText("It holds 1 checklist tick.");
  await expect(other).toHaveURL(/#\/progress$/);
  await expectAccessible(other);
  expect(await storedFiles(other)).toEqual({});
  await button(other, "Add it").click();
  await expect(result(other)).toHaveText("Imported. Added 1 checklist tick.");
  await expect(result(other)).toBeFocused();
  await open(other, "#/checklist");
  await expectTicked(other, [1]);

  await item(other, 1).uncheck();
  await reload(other);
  await open(other, address);
  await expect(result(other)).toContainText("opens only once in each browser");
  await other.close();
});

test("progress that does not fit in a link is refused at both ends", async ({ page }) => {
  const noise = progressFile("a", [["written/old/text", randomBytes(30_000).toString("hex")]]);
  await importInto(page, asFile(noise), /^Imported/);
  await button(page, "Copy as a link").click();
  await expect(output(page, "Export result")).toContainText("too large to fit");

  const swollen = deflateSync(progressFile("b", []).padEnd(3_000_000));
  await open(page, `#/progress?import=${swollen.toString("base64url")}`);
  await expect(result(page)).toContainText("Not imported");
});

test("profiles keep their work apart, and each tab keeps its profile", async ({
  page,
  context,
}) => {
  const tickAs = async (tab, name, index) => {
    await open(tab, "#/profiles");
    await addProfile(tab, name);
    await open(tab, "#/checklist");
    await expectTicked(tab, []);
    await item(tab, index).check();
    await saved(tab);
  };
  const second = await context.newPage();
  await tickAs(page, "Ann", 0);
  await tickAs(second, "Ben", 1);
  await reload(page);
  await expectTicked(page, [0]);

  const fresh = await context.newPage();
  await open(fresh, "#/checklist");
  await button(fresh, "Ann").click();
  await expectTicked(fresh, [0]);
  await link(fresh, "About").scrollIntoViewIfNeeded();
  await expect(link(fresh, "Studying as Ann")).toBeInViewport();
  await fresh.close();

  const anns = await exportFrom(page);
  await link(page, "Profile: Ann").click();
  await expectAccessible(page);
  await radio(page, "Ben").check();
  await open(page, "#/progress");
  await choose(page, "Import progress", [anns]);
  await expect(page.getByRole("group", { name: "Add Ann’s progress to Ben’s?" })).toBeVisible();
  await button(page, "Add it").click();
  await expectTicked(second, [0, 1]);

  await link(page, "Profile: Ben").click();
  await button(page, "Delete this profile…").click();
  await button(page, "Yes, delete").click();
  await saved(page);
  await expect(output(second, "Profile result")).toHaveText("“Ben” has been deleted.");
  await expectAccessible(second);
  await button(second, "Guest").click();
  await expectTicked(second, []);
  expect(JSON.stringify(await storedFiles(page))).not.toContain("checklist/material");
});
