// Writes 50,000 games of about 80 plies, by repeating some random ones.

import { writeFileSync } from "node:fs";
import { randomGames } from "../unit/references/random_games.js";

const games = randomGames(100, 75).map((game) => {
  game.setHeader("Result", "1-0");
  return `${game.pgn()}\n\n`;
});
writeFileSync(process.argv[2], games.join("").repeat(500));
