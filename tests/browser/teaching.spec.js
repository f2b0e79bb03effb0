// A teacher's own course: previewed in the browser, saved as one file and built from a terminal.

import { mkdir, readdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expectAccessible } from "./support/accessible.js";
import {
  button,
  expect,
  figure,
  link,
  open,
  output,
  saved,
  slider,
  title,
} from "./support/guide.js";
import {
  chooseFolder,
  download,
  edit,
  fileAddress,
  preview,
  python,
  test,
  unzip,
} from "./support/hosts.js";
import { answer, question } from "./support/practice.js";

const problems = (page) => page.getByRole("list", { name: "Problems" }).getByRole("listitem");
const firstItem = (page) => page.getByRole("checkbox").first();

test("the starter course goes from the single file to a file of its own, which a pupil uses", async ({
  page,
  folder,
  browser,
}) => {
  await open(page, fileAddress(process.env.SINGLE_FILE));
  await link(page, "For teachers").click();
  await unzip(await download(page, "Download the starter course", folder), join(folder, "starter"));
  expect(await readdir(join(folder, "starter", "_manual"))).toContain("authoring.md");
  const manual = await readFile(join(folder, "starter", "_manual", "authoring.md"), "utf8");
  expect(manual).toContain("](course-format.md");
  expect(manual).not.toContain("](architecture.md");
  await preview(page, join(folder, "starter"));
  await expect(output(page, "Course check")).toHaveText(/^No problems found/);
  await expectAccessible(page);
  const file = await download(page, "Save as one file", folder);
  expect(file).toBe(join(folder, "breaking-even.html"));

  const pupil = await (await browser.newContext({ offline: true })).newPage();
  await open(pupil, fileAddress(file));
  await expect(title(pupil)).toHaveText("Breaking Even");
  await expect(pupil.getByRole("main")).not.toContainText("Preview");

  await open(pupil, `${fileAddress(file)}#/drill?type=units`);
  const amounts = (await question(pupil).textContent()).match(/(?<=€)\d+(\.\d+)?/g);
  const [fixed, price, cost] = amounts.map((euros) => Math.round(100 * euros));
  await answer(pupil, String(Math.ceil(fixed / (price - cost))), "Correct");
  await saved(pupil);

  // 400 cups that cost €1 each, sold for €3 and then for the slider's top price of €6.
  await open(pupil, `${fileAddress(file)}#/lab/cart?price=3&cost=1&fixed=500&sold=400`);
  await expect(output(pupil, "Profit")).toHaveText("300 euros");
  await slider(pupil, /^Price of a cup/).press("End");
  await expect(output(pupil, "Profit")).toHaveText("1,500 euros");

  await open(pupil, `${fileAddress(file)}#/read/break-even`);
  await expect(figure(pupil, /jar/i)).toBeAttached();
  await pupil.context().close();
});

test("problems are listed by file and line, and go once they are mended", async ({
  page,
  starter,
}) => {
  await mkdir(join(starter, ".git"));
  await writeFile(join(starter, ".git", "notes.md"), "Not a course file");
  await writeFile(join(starter, "._course.md"), "\0\x05\x16\x07");
  const extra = join(starter, "pages", "02-café.md");
  await writeFile(extra, "# Extra {#extra}\n\nFine.\n\nSee [this](#/read/nowhere).\n");
  await open(page, "#/teach");
  await preview(page, starter);
  await expect(output(page, "Course check")).toHaveText(/^1 problem found/);
  await expect(problems(page)).toHaveText([/^pages\/02-café\.md:5: .*nowhere/]);
  await expectAccessible(page);

  await link(page, "Read the course").click();
  await expect(title(page)).toHaveText("Breaking Even");
  await link(page, "See the list").click();
  await edit(extra, "nowhere", "break-even");
  await preview(page, starter);
  await expect(output(page, "Course check")).toHaveText(/^No problems found/);
});

test("a preview keeps its progress apart, and closing it brings back the guide", async ({
  page,
  starter,
}) => {
  // Both courses then have a first item with the same id.
  const ours = await readFile("content/checklist.md", "utf8");
  await edit(join(starter, "checklist.md"), "{#costs", ours.match(/^- \[ \][^]*?(\{#[\w-]+)/m)[1]);
  await open(page, "#/teach");
  await preview(page, starter);
  const address = page.url();
  await link(page, /^Review checklist/).click();
  await firstItem(page).check();
  await link(page, "For teachers").click();
  await button(page, "Close the preview").click();
  await expect(link(page, "Expected Score")).toBeVisible();
  await link(page, /^Review checklist/).click();
  await expect(firstItem(page)).not.toBeChecked();

  await open(page, address.replace("#/teach", "#/read/break-even"));
  await expect(title(page)).toHaveText("For teachers");
  await preview(page, starter);
  await link(page, /^Review checklist/).click();
  await expect(firstItem(page)).toBeChecked();
});

test("a folder that is not a course is refused with the reason", async ({
  page,
  folder,
  starter,
}) => {
  const home = join(starter, "course.md");
  const expectRefusal = async (chosen, reason) => {
    await chooseFolder(page, chosen);
    await expect(page.getByRole("alert")).toContainText(reason);
  };
  await open(page, "#/teach");
  await expectRefusal(folder, "my course/course.md:1: The course starts here");
  await edit(home, "{#breaking-even}", "{#Breaking_Even}");
  await expectRefusal(starter, /course\.md:1: The id .* may have only/);
  await writeFile(home, "");
  await truncate(home, 300_000_000);
  await expectRefusal(starter, /course\.md.* MB/);
  await expect(link(page, "Expected Score")).toBeVisible();
});

test("where storage is denied, a course is still checked and saved as one file", async ({
  page,
  folder,
  starter,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await open(page, "#/teach");
  await chooseFolder(page, starter);
  await expect(page.getByRole("main")).toContainText("The preview could not be shown");
  await expect(output(page, "Course check")).toHaveText(/^No problems found/);
  await open(page, fileAddress(await download(page, "Save as one file", folder)));
  await expect(title(page)).toHaveText("Breaking Even");
});

test.describe("an author's markup stays text, and their own notes stay behind", () => {
  const MARKUP = "</title></script><!-- <script>window.ran = 1</script> \\$& \\$' Žluťoučký";
  const SHOWN = /<\/title><\/script><!(--|–) <script>window\.ran = 1<\/script> \$& \$. Žluťoučký/;

  async function writeHome(starter) {
    await writeFile(join(starter, "answers.md"), "For the teacher alone");
    await writeFile(
      join(starter, "course.md"),
      `\ufeff# A ${MARKUP} {#marked}\r\n\r\nB ${MARKUP} [C](javascript:window.ran=1)\r\n`,
    );
  }

  /** A single file holds each part gzipped, in base 64. */
  async function expectNoAnswers(file) {
    const [, part] = (await readFile(file, "utf8")).match(/"course\.bin":"([^"]+)"/);
    const course = String(gunzipSync(Buffer.from(part, "base64")));
    expect(course).toContain("jars.png\0");
    expect(course).not.toContain("For the teacher alone");
  }

  async function expectText(page, address) {
    await open(page, address);
    await expect(title(page)).toHaveText(SHOWN);
    await expect(page).toHaveTitle(SHOWN);
    await expect(page.getByRole("main").getByRole("paragraph").first()).toHaveText(SHOWN);
    await expect(link(page, "C")).toHaveCount(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  }

  test("in the file that the browser saves", async ({ page, folder, starter }) => {
    await writeHome(starter);
    await open(page, "#/teach");
    await preview(page, starter);
    const file = await download(page, "Save as one file", folder);
    await expectNoAnswers(file);
    await expectText(page, fileAddress(file));
  });

  test("in the site and the file that build --course writes", async ({ page, host, starter }) => {
    await writeHome(starter);
    const { stderr } = await python("serve.py", "build", "--course", starter, "--out", host.root);
    expect(stderr).toContain(`${join(starter, "course.md")}:3: `);
    expect(await readdir(host.root)).toEqual(["marked.html", "marked.zip", "site"]);
    // The single file is made from the site's own parts.
    await expectNoAnswers(join(host.root, "marked.html"));
    await expectText(page, `${host.address}site/`);
    await expectText(page, fileAddress(join(host.root, "marked.html")));
  });
});
