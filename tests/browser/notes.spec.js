// A lecturer's plain folder of notes, from the preview to a pupil's single file.

import { cp, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expectAccessible } from "./support/accessible.js";
import { button, expect, link, open, output, saved, title } from "./support/guide.js";
import { chooseFolder, download, edit, fileAddress, preview, test } from "./support/hosts.js";
import { serveCourse } from "./support/made_course.js";
import { printSheets } from "./support/pdf.js";

async function copyOfNotes(folder) {
  await cp("tests/fixtures/notes", join(folder, "notes"), { recursive: true });
  return join(folder, "notes");
}

test("notes open with their two problems, and save as one file that works offline", async ({
  page,
  folder,
  browser,
}) => {
  await open(page, "#/teach");
  await preview(page, await copyOfNotes(folder));
  await expect(page.getByRole("list", { name: "Problems" }).getByRole("listitem")).toHaveText([
    /^Week 12\.md:15: \\sow is not/,
    /^Week 12\.md:15: \\reap is not/,
  ]);
  const file = await download(page, "Save as one file", folder);

  const context = await browser.newContext({
    offline: true,
    viewport: { width: 360, height: 700 },
  });
  const pupil = await context.newPage();
  await open(pupil, `${fileAddress(file)}#/read/testing-seed`);
  const main = pupil.getByRole("main");
  await expect(main).toContainText(
    "A batch is {good, mouldy}. A test costs $3 a sack and a lost field $900.",
  );
  await expect(main.locator("ol[start='4'] del")).toHaveText("half");
  await expect(main.locator("td math").first()).toHaveText("P(M|T)");
  await button(pupil, "Why test at all?").click();
  await expect(main).toContainText("one bad sack");
  await expectAccessible(pupil);

  const picture = pupil.getByRole("img", { name: /^A sack/ });
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(pupil).toHaveTitle("Testing seed · Notes");
  const [sheet] = await Promise.all([
    pupil.waitForEvent("download"),
    link(pupil, "record sheet").click(),
  ]);
  expect(sheet.suggestedFilename()).toBe("Record sheet.csv");
  expect(await readFile(await sheet.path(), "utf8")).toBe("sack,reading\n1,clear\n");

  await link(pupil, "Footnote 1").click();
  await expect(pupil.getByText("Of two hectares.")).toBeInViewport();
  await link(pupil, "Back").click();
  await expect(link(pupil, "Footnote 1")).toBeInViewport();
  await link(pupil, "next week").click();
  await expect(pupil.getByRole("heading", { name: "In code" })).toBeFocused();
  expect(await main.innerText()).toContain("def expected(chances,   yields):\n    return sum(");
  const [{ words }] = await printSheets(pupil);
  expect(words).toContain("Урожайность");
  expect(words).toContain("\\sow{x} + \\reap");
  await context.close();
});

test("a revised folder keeps its progress and its file's name, and a namesake gets neither", async ({
  page,
  folder,
}) => {
  const notes = await copyOfNotes(folder);
  const sectionsRead = () =>
    page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: /Sowing/ });
  await open(page, "#/teach");
  await preview(page, notes);
  const first = await download(page, "Save as one file", folder);
  await sectionsRead().click();
  await expect(sectionsRead()).toContainText("1/1");
  await saved(page);

  await writeFile(join(notes, "Week 1.md"), "# Soil\n\nClay holds water.\n");
  await edit(join(notes, "Week 12.md"), "Nobody has", "No one has");
  await rename(notes, join(folder, "farming"));
  await link(page, "For teachers").click();
  await preview(page, join(folder, "farming"));
  await expect(sectionsRead()).toContainText("1/1");
  expect(await download(page, "Save as one file", folder)).toBe(first);

  await mkdir(notes);
  await writeFile(
    join(notes, "1.md"),
    "# Testing seed\n\nA generator of random numbers starts from one.\n",
  );
  await writeFile(
    join(notes, "2.md"),
    "# Sowing\n\n## Yield\n\nA coroutine hands back control here.\n",
  );
  await preview(page, notes);
  await expect(sectionsRead()).toHaveText("2Sowing");
  expect(await download(page, "Save as one file", folder)).not.toBe(first);
});

test("a refused folder replaces the last verdict", async ({ page, starter, folder }) => {
  await open(page, "#/teach");
  await preview(page, starter);
  await expect(output(page, "Course check")).toHaveText(/^No problems found/);
  await mkdir(join(folder, "slides"));
  await writeFile(join(folder, "slides", "one.pdf"), "%PDF");
  await chooseFolder(page, join(folder, "slides"));
  await expect(page.getByRole("alert")).toContainText("no Markdown files");
  await expect(page.getByRole("main")).not.toContainText("No problems found");
});

test("a course's words have its language, and the interface keeps English", async ({ page }) => {
  await serveCourse(page, { "eins.md": "---\nlang: de\n---\n# Eins\n\nEtwa {1/4} davon.\n" });
  await open(page, "#/read/eins");
  await expect(title(page)).toHaveText("Eins");
  const languageOf = (locator) => locator.evaluate((element) => element.closest("[lang]").lang);
  expect(await languageOf(page.getByText("Etwa 0,25 davon."))).toBe("de");
  expect(await languageOf(button(page, "Print"))).toBe("en-GB");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a declared simulation runs in the workers, and its seed repeats it", async ({
  page,
  starter,
}) => {
  await open(page, "#/teach");
  await preview(page, starter);
  const means = [];
  for (const workers of [1, 2]) {
    await open(
      page,
      page
        .url()
        .replace(/#.*/, `#/lab/croissants?stock=80&trials=1000000&seed=3&workers=${workers}`),
    );
    await button(page, "Simulate").click();
    await expect(output(page, "Simulation status")).toHaveText(/^Done: 1,000,000 trials/);
    means.push(await output(page, "Simulated mean").textContent());
  }
  expect(page.workers()).not.toHaveLength(0);
  expect(means[0]).toBe(means[1]);
  // All of a demand of 40 is met, at €2.50 each, and its standard deviation is √40.
  expect(Math.abs(Number(means[0].slice(1)) - (2.5 * 40 - 80))).toBeLessThan(0.07);
  await expect(output(page, "Error of the mean")).toHaveText("€0.016");
  await expect(output(page, "Median")).toHaveText("€20.00");
  await expectAccessible(page);
});
