// Seeded games of random legal moves, each from the offer of a gambit.

import { readFileSync } from "node:fs";
import { Chess } from "chess.js";
import { seeded } from "./seeded.js";

/** The rows of a tab-separated table, without its comments. */
export const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));

export function playLine(line) {
  const game = new Chess();
  for (const move of line.split(" ").filter(Boolean)) game.move(move);
  return game;
}

export function randomGames(count, plies) {
  const random = seeded(18_510_621);
  const offers = rowsOf("data/gambits.tsv").slice(1);
  return Array.from({ length: count }, (_, index) => {
    const game = playLine(offers[index % offers.length][2]);
    for (let ply = 0, moves = game.moves(); ply < plies && moves.length > 0; ply++) {
      // Left to chance, the special moves would hardly ever be played.
      const special = moves.filter((move) => /O-O|=|^[a-h]x[a-h][36]/.test(move));
      const choice = special.length > 0 && random() < 0.5 ? special : moves;
      game.move(choice[Math.floor(random() * choice.length)]);
      moves = game.moves();
    }
    return game;
  });
}
