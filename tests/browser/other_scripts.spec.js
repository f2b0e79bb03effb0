// Text that our fonts lack. The drawing is compared with the browser's own rendering of the twin,
// so these hold whichever fonts the machine has.

import { expect, open, test, title } from "./support/guide.js";
import { refuseWebGl, screenshot } from "./support/ink.js";
import { oneChapter, serveCourse } from "./support/made_course.js";
import { misfitTexts, strayInk } from "./support/measure.js";
import { printSheets } from "./support/pdf.js";

const COURSE = oneChapter(
  "Шахматы и 期望得分",
  `Nguyễn Văn An met Иван Петров and Zoe\u0308 👩\u200D🏫, and then **أحمد** بن علي won twice.

期望得分是每一种结果的分数乘以它的概率，然后把所有的乘积加在一起。这样可以比较两种走法（弃兵和稳健）。

النتيجة المتوقعة هي **متوسط النقاط** التي تحصل عليها إذا لعبت الموقف نفسه 100 مرة (أو أكثر).

| Имя | Elo |
|---|--:|
| أحمد بن علي | 1500 |
| 丁立人 | 2780 |`,
);

async function expectDrawnAsTheBrowserWould(page) {
  const main = page.getByRole("main");
  const style = await page.addStyleTag({
    content: "#stage { visibility: hidden } #twin { color: #22201c !important }",
  });
  const twin = await screenshot(page);
  await style.evaluate((element) => element.remove());
  await expect(async () => {
    const shares = await main.evaluate(strayInk, { twin, drawn: await screenshot(page) });
    expect(shares.length).toBeGreaterThan(8);
    expect(Math.max(...shares)).toBeLessThan(0.05);
  }).toPass({ timeout: 20_000 });
}

test.use({ viewport: { width: 480, height: 800 } });
test.beforeEach(({ page }) => serveCourse(page, COURSE));

test("other scripts are drawn as written, under their twin, and print so", async ({ page }) => {
  await open(page, "#/read/one");
  await expect(title(page)).toHaveText("Шахматы и 期望得分");
  await expectDrawnAsTheBrowserWould(page);
  expect((await page.evaluate(misfitTexts)).misfits).toEqual([]);
  expect(await page.evaluate(() => window.find("أحمد بن علي won"))).toBe(true);
  expect((await printSheets(page))[0].words).toContain("Иван Петров");
});

test("the software renderer draws other scripts too", async ({ page }) => {
  await refuseWebGl(page);
  await open(page, "#/read/one");
  await expectDrawnAsTheBrowserWould(page);
});
