import { expectAccessible } from "./support/accessible.js";
import { progressFile, storedFiles } from "./support/database.js";
import { button, expect, expectOutputs, open, test } from "./support/guide.js";
import { choose, download } from "./support/progress.js";

const MISTAKE = ["drill/game-score", "wrong,auto,draws-left-out"];
const RIGHT = ["drill/gambit-ev", "right,auto,"];

const file = (name, ...contents) => ({ name, buffer: Buffer.from(progressFile(...contents)) });

test("a teacher sees a class, saves it as CSV, and keeps their own progress", async ({ page }) => {
  await open(page, "#/class");
  await choose(page, "Open pupils’ files", [
    file("monday.json", "zoe", [MISTAKE], { learner: "Zoë" }),
    file("friday.json", "zoe", [MISTAKE, RIGHT], { learner: "Zoë" }),
    file("joker.json", "joker", [MISTAKE, MISTAKE], { learner: '=HYPERLINK("x","<b>")' }),
    file("Ben.json", "ben", []),
    { name: "homework.json", buffer: Buffer.from("%PDF-1.7") },
  ]);
  await expect(page.getByRole("alert")).toContainText("“homework.json” was left out");
  await expectOutputs(page, { Pupils: "3", Answers: "4" });
  const rows = page.getByRole("table", { name: "Class mastery" }).getByRole("row");
  await expect(rows).toHaveText([
    /^Pupil/,
    /^=HYPERLINK\("x","<b>"\)/,
    /^Ben/,
    /^Zoë/,
    /^Class average/,
  ]);
  await expect(page.getByRole("list", { name: "Commonest mistakes" })).toContainText(
    "2 pupils, 3 times",
  );
  await expectAccessible(page);

  const csv = await download(page, "Save as CSV: mastery");
  expect(csv.name).toBe("Class-mastery.csv");
  const lines = String(csv.buffer).split("\r\n");
  expect(lines[0]).toMatch(/^\uFEFF"Pupil","Overall","Gambits",/);
  expect(lines[1]).toMatch(/^"'=HYPERLINK\(""x"",""<b>""\)",0%,/);
  expect(lines[3]).toMatch(/^"Zoë",\d%,[1-9]%,0%,.*,2,$/);
  expect(await storedFiles(page)).toEqual({});
});

test("a figure's data saves as CSV", async ({ page }) => {
  await open(page, "#/lab/rating");
  await button(page, /^Show data/)
    .first()
    .click();
  const csv = await download(page, /^Save as CSV/);
  expect(csv.name).toMatch(/\.csv$/);
  // A player who is 400 points down has odds of 1 to 10.
  expect(String(csv.buffer)).toContain("\r\n-400,0.091");
});
