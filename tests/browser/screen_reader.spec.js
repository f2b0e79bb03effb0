import { expect, open, test } from "./support/guide.js";
import { listenTo } from "./support/listener.js";
import { GAMBIT_QUESTION } from "./support/practice.js";

test("a listener reads a chapter's formula and table, and steps through an example", async ({
  page,
}) => {
  const listener = await listenTo(page, "#/read/gambits");
  expect(await listener.skipTo(/level 2$/)).toEqual([
    "heading, Is the pawn worth it?, level 1",
    "heading, Keeping score, level 2",
  ]);
  await listener.readTo("math");
  const formula = await listener.readTo("end of math");
  expect(formula.join(" ")).toBe("0.40 × 1 + 0.24 × 0.5 + 0.36 × 0 = 0.52 end of math");

  await listener.skipTo("heading, The price of a gambit, level 2");
  await listener.readTo("table");
  const table = await listener.readTo(/^end of row, Knight/);
  expect(table.filter((phrase) => /^(columnheader|rowheader|cell),/.test(phrase))).toEqual([
    "columnheader, Piece",
    "columnheader, Worth in pawns",
    "rowheader, Pawn",
    "cell, 1",
    "rowheader, Knight",
    "cell, 3",
  ]);

  await listener.skipTo(/^heading, Example 1\./);
  await listener.readTo(/^button, Example 1\..*, not expanded$/);
  await listener.act();
  expect(await listener.repeat()).toMatch(/^button, Example 1\..*, expanded$/);
  const problem = await listener.readTo("button, Show the first step");
  expect(problem.join(" ")).toContain(
    "The quiet line scores 0.52. A gambit works 40% of the time.",
  );
  await listener.act();
  await listener.hears("polite: Find the chance that it fails: 1 − 0.40 = 0.60.");
  expect(await listener.repeat()).toBe("button, Show the next step");
  await listener.act();
  await listener.hears(/^polite: Multiply each payoff by its chance\./);
});

test("a listener moves a lab's slider, hears the verdict turn, and simulates", async ({ page }) => {
  const listener = await listenTo(page, "#/lab/gambit?p=0.4&seed=1");
  await listener.skipTo(/Quiet line or gambit\?, level 1$/);
  await listener.readTo(/^slider, Chance that it works, .* 40%$/);
  await listener.press("ArrowLeft");
  expect(await listener.repeat()).toMatch(/^slider, Chance that it works, .* 39%$/);

  await listener.readTo("textbox, Chance that it works, typed, 39%");
  await listener.type("20%");
  await listener.press("Enter");
  await listener.hears(/^polite: Play the quiet line\./);
  expect(await listener.readOutput("Gambit expected score")).toBe("0.480");
  expect(await listener.readOutput("Verdict")).toMatch(/^Play the quiet line\./);

  await listener.readTo("button, Simulate");
  await listener.act();
  await listener.hears(/^polite: Done: 10,000 games.* average is 0\.4\d+\./);
  expect(Number(await listener.readOutput("Simulated score"))).toBeCloseTo(0.48, 1);
});

test("a listener selects a branch of a tree, changes its payoff and hears the result", async ({
  page,
}) => {
  const listener = await listenTo(page, "#/lab/tree");
  await listener.skipTo(/Build a decision tree, level 1$/);
  await listener.readTo("group, Branches");
  await listener.readTo("button, Quiet line");
  await listener.act();
  await listener.hears("textbox, Name, Quiet line, A tip, with a total of 0.50.");

  await listener.readTo("textbox, Its payoff, 0.5");
  await listener.type("0.6");
  await listener.press("Enter");
  await listener.hears(/^polite: At “Your move”, choose “Quiet line”\..* value is 0\.60\.$/);
  await listener.readTo("button, Remove “Quiet line”");
  await listener.skipTo(/Build a decision tree, level 1$/);
  const [picture] = (await listener.readTo(/^image, Decision tree/)).slice(-1);
  expect(picture).toContain("Quiet line, the best choice, worth 0.60");
  expect(await listener.readOutput("Expected value")).toBe("0.60");
  expect(await listener.readOutput("Verdict")).toMatch(/^At “Your move”, choose “Quiet line”\./);
});

test("a listener answers the drill, and hears the feedback and the next question", async ({
  page,
}) => {
  const listener = await listenTo(page, GAMBIT_QUESTION);
  await listener.skipTo("heading, Drill, level 1");
  const question = await listener.readTo(/^textbox, Your answer, to 3 .*A gambit works 40%/);
  expect(question.join(" ")).toContain(
    "A gambit works 40% of the time. It scores 0.8 when it works and 0.4 when it fails.",
  );
  await listener.type("0.64");
  await listener.press("Enter");
  await listener.hears(/^polite: Not quite\./);
  expect(await listener.readOutput("Feedback")).toMatch(/^Not quite\. .*chances were swapped/);

  await listener.readTo(/^textbox, Your answer, .*0\.64/);
  await listener.type("0.56");
  await listener.press("Enter");
  await listener.hears(/^polite: Correct\./);
  expect(await listener.readOutput("Feedback")).toMatch(/^Correct\./);

  await listener.readTo("button, Next question");
  await listener.act();
  await listener.hears("textbox, Your answer, to 3 decimal places", /^polite: .*\d.*\?/);
});

test("a listener sits a set paper, hands it in and reads the marks", async ({ page }) => {
  const listener = await listenTo(
    page,
    "#/exam?questions=quiz/club-season,drill/gambit-ev&title=Week%201",
  );
  await listener.skipTo("heading, Week 1, level 1");
  expect(await listener.readTo("button, Start")).toContain("2 questions · 2 marks");
  await listener.act();
  await listener.hears("heading, Question 1 of 2, level 2", /^polite: In 20 games you win 9/);

  const question = await listener.readTo(/^radiogroup, /);
  expect(question).toContain("1 mark");
  expect(question.at(-1)).toContain("In 20 games you win 9, draw 6 and lose 5.");
  await listener.readTo(/^radio, 0\.60, not checked/);
  await listener.act();
  expect(await listener.repeat()).toMatch(/^radio, 0\.60, checked/);
  await listener.readTo("button, Next");
  await listener.act();
  await listener.hears("heading, Question 2 of 2, level 2", /^polite: A gambit works \d+%/);
  await listener.readTo(/^textbox, Your answer, to 3 decimal places, A gambit works/);
  await listener.type("9");

  expect(await listener.readTo("button, Hand in")).toContain("2 of 2 answered");
  await listener.act();
  await listener.hears("button, Keep working", /^polite: Every question has an answer\./);
  await listener.readTo("button, Yes, hand in");
  await listener.act();
  await listener.hears(/^polite: Your paper has been handed in\. Your marks: 1 of 2\b/);
  expect(await listener.readOutput("Your marks")).toMatch(/^1 of 2\b/);
});

test("a chapter opens in silence, and its labs have headings", async ({ page }) => {
  const listener = await listenTo(page, "#/");
  await page.clock.install();
  await page.evaluate(() => (location.hash = "#/read/gambits"));
  await expect(page.getByRole("status", { name: "Verdict" }).first()).toBeAttached();
  await page.clock.runFor(1000);
  await expect(page.locator("#announcer")).toBeEmpty();
  await expect(page.locator("main output:not([aria-live=off])")).toHaveCount(0);
  await listener.skipTo("heading, Play it many times, level 4");
});

test("each result in a row says its name to a reader that goes by lines", async ({ page }) => {
  await open(page, "#/lab/gambit?p=0.4");
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const words = nodes
    .filter(({ role }) => role?.value === "StaticText")
    .map(({ name }) => name.value.trim());
  expect(words).toEqual(expect.arrayContaining(["Edge over the quiet line", "Break-even chance"]));
});
