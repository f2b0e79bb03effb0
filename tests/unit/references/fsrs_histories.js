// Writes what ts-fsrs makes of seeded random reviews, for reviews_test.cpp to compare with.
// A line is: history, grade, time in ms, phase, interval, stability, difficulty.

import { writeFileSync } from "node:fs";
import { State, createEmptyCard, fsrs } from "ts-fsrs";
import { seeded } from "./seeded.js";

const HISTORIES = 500;
const REVIEWS = 20;
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const random = seeded(20_240_229);

/** On time, early, late, within the hour or after months away. */
function nextReview(time, due) {
  const wait = due - time;
  const waits = [wait, wait * random(), wait * (1 + 2 * random()), 60 * MINUTE * random()];
  waits.push(200 * DAY * random());
  return time + Math.ceil(waits[Math.floor(random() * waits.length)]);
}

const scheduler = fsrs({ enable_fuzz: false });
const lines = [];
for (let history = 0; history < HISTORIES; history++) {
  let time = Date.UTC(2025, 0, 1) + Math.floor(random() * DAY);
  let card = createEmptyCard(time);
  for (let review = 0; review < REVIEWS; review++) {
    const grade = 1 + Math.floor(random() * 4);
    card = scheduler.next(card, time, grade).card;
    const due = card.due.getTime();
    const interval = (due - time) / (card.state === State.Review ? DAY : MINUTE);
    const memory = [card.state, interval, card.stability, card.difficulty];
    lines.push([history, grade, time, ...memory].join(" "));
    time = nextReview(time, due);
  }
}
writeFileSync(process.argv[2], lines.join("\n"));
