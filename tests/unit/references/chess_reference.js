// Writes what chess.js, and a second working of the definitions, make of the same data as the C++.
//   games.pgn    the games
//   plies.tsv    for each of their moves: SAN, the FEN after it, and how many replies are legal
//   backups.tsv  gambit, pool, band, depth, best, then the leaves' mean, SD and skewness

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Chess } from "chess.js";
import { playLine, randomGames, rowsOf } from "./random_games.js";

const REAL_GAMES = 100;

function realGames() {
  const path = process.env.RAPID_GAMES;
  if (!path) return [];
  const text = gunzipSync(readFileSync(path)).toString("utf8", 0, 1_000_000);
  return text.split(/(?=\[Event )/).slice(0, REAL_GAMES);
}

function pliesOf(pgn) {
  const game = new Chess();
  game.loadPgn(pgn);
  const replay = new Chess();
  return game.history().map((san) => {
    replay.move(san);
    return [san, replay.fen(), replay.moves().length].join("\t");
  });
}

const keyOf = (game) => game.fen().split(" ").slice(0, 4).join(" ");

function readBook() {
  const book = { pools: [], gambits: [], positions: new Map() };
  let game;
  for (const [first, ...cells] of rowsOf("content/data/gambit-book.tsv")) {
    if (first === "pool") {
      book.pools.push({ name: cells[0], bands: cells.slice(2) });
    } else if (first === "gambit") {
      book.gambits.push({ white: cells[1] === "White", key: keyOf(playLine(cells[2])) });
    } else if (first === "position") {
      game = playLine(cells[0]);
      book.positions.set(keyOf(game), []);
    } else if (first !== "engine") {
      const replies = book.positions.get(keyOf(game));
      const centipawns = Number(cells[0].replace("M", "Infinity"));
      const total = (band) => band.split(" ").reduce((sum, games) => sum + (Number(games) || 0), 0);
      game.move(first);
      replies.push({
        next: keyOf(game),
        forWhite: 1 / (1 + Math.exp(-0.00368208 * centipawns)),
        games: cells.slice(1).map((pool) => pool.split(",").map(total)),
      });
      game.undo();
    }
  }
  return book;
}

/** Pairs of chance and value. */
function leavesOf(book, { gambit, pool, band, depth, best }) {
  const q = (reply) => (gambit.white ? reply.forWhite : 1 - reply.forWhite);
  const played = (reply) =>
    reply.games[pool].reduce((sum, games, at) => sum + (band < 0 || at === band ? games : 0), 0);
  const follow = (key, plies, chance, value) => {
    const replies = book.positions.get(key) ?? [];
    const games = replies.reduce((sum, reply) => sum + played(reply), 0);
    const isOtherOffer = book.gambits.some((other) => other !== gambit && other.key === key);
    if (plies === depth || games === 0 || isOtherOffer) return [[chance, value]];
    if (best && plies % 2 === 1) {
      const highest = Math.max(...replies.map(q));
      const tied = replies.filter((reply) => q(reply) === highest);
      const [chosen] = tied.sort((a, b) => played(b) - played(a));
      return follow(chosen.next, plies + 1, chance, highest);
    }
    return replies
      .filter(played)
      .flatMap((reply) =>
        follow(reply.next, plies + 1, (chance * played(reply)) / games, q(reply)),
      );
  };
  return follow(gambit.key, 0, 1, NaN);
}

function momentsOf(leaves) {
  const average = (of) => leaves.reduce((sum, [chance, value]) => sum + chance * of(value), 0);
  const mean = average((value) => value);
  const sd = Math.sqrt(average((value) => (value - mean) ** 2));
  return [mean, sd, sd < 1e-9 ? 0 : average((value) => ((value - mean) / sd) ** 3)];
}

function* backups(book) {
  const settings = [
    [2, 0],
    [3, 1],
    [12, 0],
    [12, 1],
  ];
  for (const [index, gambit] of book.gambits.entries()) {
    for (const [pool, { bands }] of book.pools.entries()) {
      for (const band of bands.length > 1 ? [-1, 0, bands.length - 1] : [-1]) {
        for (const [depth, best] of settings) {
          const moments = momentsOf(leavesOf(book, { gambit, pool, band, depth, best }));
          if (!Number.isNaN(moments[0]))
            yield [index, pool, band, depth, best, ...moments].join("\t");
        }
      }
    }
  }
}

const folder = process.argv[2];
const games = [...randomGames(40, 160).map((game) => game.pgn()), ...realGames()];
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "games.pgn"), games.join("\n\n"));
writeFileSync(join(folder, "plies.tsv"), games.flatMap(pliesOf).join("\n"));
writeFileSync(join(folder, "backups.tsv"), [...backups(readBook())].join("\n"));
