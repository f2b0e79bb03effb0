// Expressions with the values that jStat gives them, and numbers as Intl writes them by language.

import { writeFileSync } from "node:fs";
import jStat from "jstat";
import { seeded } from "./seeded.js";

const LANGUAGES =
  `en de de-AT de-CH fr es es-MX es-419 it it-CH pt pt-BR pt-PT nl da sv nb fi pl cs sk hu ro
  bg ru uk el tr vi id zh ja ko th he hr sl sr lt lv et ca is`.split(/\s+/);

const random = seeded(14);
const between = (low, high, decimals = 3) =>
  Number((low + (high - low) * random()).toFixed(decimals));
const values = [];
const add = (name, given, value) => values.push([`${name}(${given.join(", ")})`, value]);

for (let round = 0; round < 40; round++) {
  const [mean, sd, p, rate] = [
    between(-50, 50),
    between(0.5, 20),
    between(0.01, 0.99),
    between(0.05, 4),
  ];
  const x = between(mean - 4 * sd, mean + 4 * sd);
  const [n, k, wait] = [between(12, 60, 0), between(0, 12, 0), between(0, 3)];
  add("normal_pdf", [x, mean, sd], jStat.normal.pdf(x, mean, sd));
  add("normal_cdf", [x, mean, sd], jStat.normal.cdf(x, mean, sd));
  add("normal_inv", [p, mean, sd], jStat.normal.inv(p, mean, sd));
  add("binomial_pmf", [k, n, p], jStat.binomial.pdf(k, n, p));
  add("binomial_cdf", [k, n, p], jStat.binomial.cdf(k, n, p));
  add("poisson_pmf", [k, sd], jStat.poisson.pdf(k, sd));
  add("poisson_cdf", [k, sd], jStat.poisson.cdf(k, sd));
  add("exponential_pdf", [wait, rate], jStat.exponential.pdf(wait, rate));
  add("exponential_cdf", [wait, rate], jStat.exponential.cdf(wait, rate));
  add("exponential_inv", [p, rate], jStat.exponential.inv(p, rate));
  add("combinations", [n, k], jStat.combination(n, k));
  add("permutations", [n, k], jStat.permutation(n, k));
  add("factorial", [k], jStat.factorial(k));
  const data = [mean, sd, x, n, k];
  add("mean", data, jStat.mean(data));
  add("sd", data, jStat.stdev(data, true));
  add("sd_population", data, jStat.stdev(data));

  // jStat has no inverses for counts, so these are read off its cumulative chances.
  const first = (cumulative) => [...Array(200).keys()].find((count) => cumulative(count) >= p);
  add(
    "binomial_inv",
    [p, n, 0.3],
    first((count) => jStat.binomial.cdf(count, n, 0.3)),
  );
  add(
    "poisson_inv",
    [p, sd],
    first((count) => jStat.poisson.cdf(count, sd)),
  );
}

// Which space or apostrophe parts the thousands varies between versions of the CLDR.
const written = LANGUAGES.map((tag) => [
  tag,
  (1234567.25).toLocaleString(tag).replace(/\s/g, "\u00A0").replaceAll("'", "’"),
]);
writeFileSync(process.argv[2], JSON.stringify({ values, written }));
