// Each activity from start to finish, once by keyboard alone and once by touch alone.

import { expectAccessible } from "./support/accessible.js";
import {
  PHONE,
  button,
  expect,
  heading,
  open,
  output,
  radio,
  reload,
  test,
} from "./support/guide.js";
import {
  GAMBIT_QUESTION,
  answerBox,
  cardFront,
  feedback,
  question,
  solution,
} from "./support/practice.js";

/** Tabs towards the target, or towards its group if it is a radio button. */
async function tabTo(target) {
  for (let presses = 0; presses < 100; presses++) {
    const key = await target.evaluate((element) => {
      const focused = document.activeElement;
      if (focused === element || (element.name && focused.name === element.name)) return null;
      const passed = element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
      return passed ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

const keyboard = {
  device: {},
  async press(target) {
    await tabTo(target);
    await target.page().keyboard.press("Space");
  },
  async choose(option) {
    await tabTo(option);
    const isFocused = () => option.evaluate((element) => element === document.activeElement);
    while (!(await isFocused())) await option.page().keyboard.press("ArrowDown");
    await option.page().keyboard.press("Space");
  },
  async write(field, text) {
    await tabTo(field);
    await field.page().keyboard.type(text);
  },
};

const touch = {
  device: PHONE,
  press: (target) => target.tap(),
  choose: (option) => option.tap(),
  async write(field, text) {
    await field.tap();
    await field.page().keyboard.insertText(text);
  },
};

for (const [name, { device, press, choose, write }] of Object.entries({ keyboard, touch })) {
  test.describe(`by ${name} alone`, () => {
    test.use(device);

    test("a drill question is answered, diagnosed and kept", async ({ page }) => {
      await open(page, GAMBIT_QUESTION);
      await press(button(page, "Hint"));
      await write(answerBox(page), "0.64");
      await expectAccessible(page);
      await press(button(page, "Check"));
      await expect(feedback(page)).toHaveText(/^Not quite.*swapped/);

      await reload(page);
      await expect(answerBox(page)).toHaveValue("0.64");
      await expect(page.getByRole("note", { name: "Hint" })).toBeVisible();
      await expect(solution(page)).toBeVisible();
      await expectAccessible(page);

      await press(button(page, "Next question"));
      await expect(answerBox(page)).toBeFocused();
      await expect(answerBox(page)).toHaveValue("");
      await expect(page).toHaveURL(/type=gambit-ev$/);
      const next = await question(page).textContent();
      await reload(page);
      await expect(question(page)).toHaveText(next);
    });

    test("a multiple-choice question is missed, kept and retried", async ({ page }) => {
      await open(page, "#/quiz?question=club-season");
      // 9 wins, 6 draws and 5 losses are 12 points from 20 games.
      await choose(radio(page, "0.75"));
      await reload(page);
      await expect(radio(page, "0.75")).toBeChecked();
      await press(button(page, "Check"));
      await expect(feedback(page)).toHaveText(/^Not quite/);
      await expect(question(page)).toContainText("a whole point for a draw");
      await expectAccessible(page);

      await press(button(page, "Retry the missed ones (1)"));
      await choose(radio(page, "0.60"));
      await press(button(page, "Check"));
      await reload(page);
      await expect(feedback(page)).toHaveText(/^Correct/);
      await expect(output(page, "Score")).toHaveText(/^1 of 1 right/);
    });

    test("a written answer is marked against its key points and kept", async ({ page }) => {
      await open(page, "#/written?chapter=gambits&level=beginner");
      await write(answerBox(page), "An average.");
      await press(button(page, "Hint").first());
      await press(button(page, "Show model answer").first());
      const point = page.getByRole("checkbox", { name: /is an average/ });
      await press(point);
      await expectAccessible(page);
      await reload(page);
      await expect(answerBox(page)).toHaveValue("An average.");
      await expect(point).toBeChecked();
      await expect(output(page, "Key points made")).toHaveText(/^1 of/);
    });

    test("a flashcard is flipped and graded, and the deck is shuffled", async ({ page }) => {
      await open(page, "#/cards");
      await press(cardFront(page));
      await reload(page);
      await expect(button(page, /^Easy.*Next in 8 days$/)).toBeVisible();
      await expectAccessible(page);
      await press(button(page, /^Good.*Next in 10 min$/));
      await expect(cardFront(page)).toBeFocused();

      await choose(radio(page, "Shuffle"));
      await press(button(page, "Next"));
      await expect(output(page, "Cards")).toHaveText(/^Card 2 of/);
      const front = await cardFront(page).textContent();
      await reload(page);
      await expect(cardFront(page)).toHaveText(front);
      await choose(radio(page, "Review"));
      await expect(output(page, "Cards")).toHaveText("0 due · 19 new · 1 to repeat");
    });

    test("a mock exam is resumed, handed in and marked", async ({ page }) => {
      await open(page, "#/exam?seed=1");
      await press(button(page, "Start the exam"));
      const option = question(page).getByRole("radio").first();
      // Whichever kind comes first, the other is next.
      for (const number of [1, 2]) {
        await expect(heading(page, new RegExp(`^Question ${number} of`))).toBeVisible();
        const isChoice = await option.isVisible();
        await (isChoice ? choose(option) : write(answerBox(page), "12345"));
        await reload(page);
        if (isChoice) await expect(option).toBeChecked();
        else await expect(answerBox(page)).toHaveValue("12345");
        await press(button(page, "Next"));
      }
      await expect(button(page, /, answered$/)).toHaveCount(2);
      await press(button(page, "Hand in"));
      await expectAccessible(page);
      await press(button(page, "Yes, hand in"));

      await reload(page);
      await expect(output(page, "Your marks")).toHaveText(/^[01] of \d+$/);
      await expect(page.getByRole("table", { name: /^Marks by/ })).toHaveCount(2);
      await expect(page.getByRole("main")).toContainText("Not quite. Read as 12345");
      await expectAccessible(page);
    });
  });
}
