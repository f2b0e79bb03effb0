// Follows docs/authoring.md step by step, with the very text that it tells a teacher to paste.

import { appendFile, copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, figure, link, open, output, slider, title } from "./support/guide.js";
import { download, edit, fileAddress, preview, test, unzip } from "./support/hosts.js";
import { answer, question } from "./support/practice.js";

/** The first fenced block under a numbered heading, with Notepad's line ends. */
async function pasted(step) {
  const page = await readFile("docs/authoring.md", "utf8");
  const [, , text] = /^(`{3,})\w+\n([^]*?)^\1$/m.exec(page.split(`\n## ${step}. `)[1]);
  return text.replaceAll("\n", "\r\n");
}

test("a teacher who follows the walk-through ends with a course to hand out", async ({
  page,
  folder,
}) => {
  test.slow();
  const course = join(folder, "stall");
  const inChapter = (name) => join(course, "02-discounts", name);
  const reopen = async (check = /^No problems found/) => {
    await link(page, "For teachers").click();
    await preview(page, course);
    await expect(output(page, "Course check")).toHaveText(check);
  };
  await open(page, fileAddress(process.env.SINGLE_FILE));
  await link(page, "For teachers").click();
  await unzip(await download(page, "Download the starter course", folder), course);
  await reopen();

  await edit(join(course, "course.md"), "# Breaking Even {#breaking-even}\n", await pasted(2));
  await mkdir(inChapter(""));
  await writeFile(inChapter("chapter.md"), await pasted(3));
  await reopen();
  await expect(page.getByRole("main")).toContainText("2 chapters");

  await edit(inChapter("chapter.md"), "€{sale}", "€{sael}");
  await reopen(/^1 problem found/);
  await expect(page.getByRole("list", { name: "Problems" })).toHaveText(await pasted(4));
  await edit(inChapter("chapter.md"), "€{sael}", "€{sale}");

  await copyFile(join(course, "01-break-even", "jars.png"), inChapter("jars.png"));
  await appendFile(inChapter("chapter.md"), `\r\n${await pasted(5)}\r\n${await pasted(6)}`);
  await writeFile(inChapter("drill.md"), await pasted(7));
  await reopen();
  const file = await download(page, "Save as one file", folder);
  expect(file).toBe(join(folder, "running-a-stall.html"));

  for (const name of ["01-break-even", "pages", "checklist.md"]) {
    await rm(join(course, name), { recursive: true });
  }
  await reopen(/^2 problems found/);

  await open(page, fileAddress(file));
  await expect(title(page)).toHaveText("Running a Stall");
  await link(page, /Is a discount worth it/).click();
  await expect(page.getByRole("main")).toContainText("With 25% off it costs €30");
  await expect(figure(page, /^Three jars/)).toBeVisible();
  await expect(output(page, "Left from each jacket")).toHaveText("10.00 euros");
  await slider(page, "Discount").fill("0.5");
  await expect(output(page, "Verdict")).toHaveText(/^Too deep/);

  await link(page, "Work problems").click();
  await expect(question(page)).toContainText("A coat");
  const [price, off] = (await question(page).textContent()).match(/(?<=€)\d+|\d+(?=%)/g);
  await answer(page, String((price * off) / 100), "Not quite");
  await expect(output(page, "Feedback")).toContainText("That is the saving");
  await answer(page, String((price * (100 - off)) / 100), "Correct");
});
