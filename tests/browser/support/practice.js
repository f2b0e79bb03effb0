// What the specs of the practice activities share.

import { button, expect, output } from "./guide.js";

/** Its answer is 0.56, and 0.64 has the chances swapped. */
export const GAMBIT_QUESTION = "#/drill?type=gambit-ev&p=0.4&good=0.8&bad=0.4";

export const answerBox = (scope) => scope.getByRole("textbox", { name: /^Your answer/ }).first();
export const question = (page) => page.getByRole("region", { name: "Question", exact: true });
export const solution = (page) => page.getByRole("group", { name: "Solution", exact: true });
export const feedback = (page) => output(page, "Feedback");
export const cardFront = (page) => button(page, /to flip\.$/);

export async function answer(page, entry, verdict) {
  await answerBox(page).fill(entry);
  await answerBox(page).press("Enter");
  await expect(feedback(page), `the verdict on “${entry}”`).toHaveText(new RegExp(`^${verdict}`));
}
