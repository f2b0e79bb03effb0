// Arrow keys among the buttons of a grid.

/** @import { Twin } from "./twin.js" */

/** @type {Record<string, [across: number, down: number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Twin} twin */
export function connectGrids(twin) {
  twin.root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof HTMLButtonElement) || event.altKey || event.metaKey) return;
    const grid = target.parentElement;
    const columns = Number(grid?.dataset.columns);
    if (!grid || !columns) return;

    const cells = [...grid.querySelectorAll("button")];
    // From the grid's one tab stop, the key then leaves the grid.
    if (key === "Tab") cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
    if (!(key in STEPS)) return;
    event.preventDefault();
    const [across, down] = STEPS[key];
    const place = cells.indexOf(target);
    const column = (place % columns) + across;
    if (column >= 0 && column < columns) cells[place + across + down * columns]?.focus();
  });
}
