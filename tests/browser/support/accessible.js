import AxeBuilder from "@axe-core/playwright";
import { expect } from "./guide.js";

export async function expectAccessible(page) {
  // axe cannot see the colours on a canvas, so the unit tests check the theme's contrast.
  const axe = new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .disableRules("color-contrast")
    .setLegacyMode();
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, page.url()).toEqual([]);
}
