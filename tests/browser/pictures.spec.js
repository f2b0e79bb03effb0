// A course's pictures: in a previewed folder, in the single file and on paper.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expectAccessible } from "./support/accessible.js";
import { button, expect, figure, link, open, output } from "./support/guide.js";
import { download, edit, fileAddress, preview, test } from "./support/hosts.js";
import { keepMemory, pictureCourse, serveCourse } from "./support/made_course.js";
import { printSheets } from "./support/pdf.js";

/** An Exif segment that says the camera was held upright. */
const UPRIGHT = Buffer.from(
  "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000",
  "hex",
);

/** A photograph stored 300 wide and 200 high, to be shown turned. */
async function sidewaysPhotograph(page) {
  const address = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 300, height: 200 }).toDataURL(
      "image/jpeg",
    ),
  );
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  return Buffer.concat([jpeg.subarray(0, 2), UPRIGHT, jpeg.subarray(2)]);
}

async function expectPictures(page) {
  const expectDecoded = async (name, size) => {
    await figure(page, name).scrollIntoViewIfNeeded();
    const decodedSize = (image) => [image.naturalWidth, image.naturalHeight];
    await expect.poll(() => figure(page, name).evaluate(decodedSize)).toEqual(size);
  };
  await link(page, /Break-even$/)
    .first()
    .click();
  await expectDecoded(/^Three jars/, [960, 380]);
  await expectDecoded("The cart", [200, 300]);
  expect(await figure(page, "The cart").boundingBox()).toMatchObject({ width: 200, height: 300 });
}

test("PNG and JPEG pictures show in a preview, in its single file and on paper", async ({
  page,
  folder,
  starter,
}) => {
  await open(page, "#/teach");
  const chapter = join(starter, "01-break-even");
  await writeFile(join(chapter, "Zoe\u0308.JPG"), await sidewaysPhotograph(page));
  await edit(join(chapter, "chapter.md"), "## Two kinds", "![The cart](zoë.jpg)\n\n## Two kinds");
  await preview(page, starter);
  await expect(output(page, "Course check")).toHaveText(/^No problems found/);
  const file = await download(page, "Save as one file", folder);
  await expectPictures(page);
  await expectAccessible(page);

  await open(page, fileAddress(file));
  await expectPictures(page);
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf).toMatch(/\/Subtype \/Image\s+\/Width 960\s+\/Height 380/);
});

test("only pictures near the window are held, once, and all of them print", async ({ page }) => {
  const held = () =>
    page.evaluate(() =>
      [...document.images].filter((each) => each.naturalWidth > 0).map(({ alt }) => alt),
    );
  const memory = () => page.evaluate(() => window.pageMemory.buffer.byteLength);
  const course = pictureCourse(16, 600, 600);
  await page.addInitScript(keepMemory);
  await page.addInitScript(() => {
    window.print = () => (window.printed = document.querySelectorAll("#paper image").length);
  });
  await open(page, "#/about");
  const without = await memory();
  await serveCourse(page, course);
  await page.reload();

  await open(page, "#/read/one");
  await expect.poll(held).toContain("Plate 1");
  expect(await held()).not.toContain("Plate 6");
  await figure(page, "Plate 16").scrollIntoViewIfNeeded();
  await expect.poll(held).toContain("Plate 16");
  expect(await held()).not.toContain("Plate 10");
  expect((await memory()) - without).toBeLessThan(1.5 * 16 * course["1/1.png"].length);

  const sheets = await printSheets(page);
  expect(sheets.reduce((sum, { bitmaps }) => sum + bitmaps, 0)).toBe(16);
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(16);
});
