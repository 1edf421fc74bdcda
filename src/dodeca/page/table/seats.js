// The seats: who is where in the round, and the score of the match as pips or coins.

import { tint } from "../parts/colours.js";
import { $, make, redraw } from "../parts/dom.js";
import { isOn } from "../parts/memory.js";
import { isShared } from "../transport/index.js";
import { nameTag } from "./names.js";

const MOST_PIPS = 5;
const COINS = { full: 3, most: 6 }; // drawn for a purse as it began, and for the richest

/** @type {Record<string, string | undefined>} */
const STANDINGS = {
  turn: "to play",
  leader: "leads",
  winner: "won",
  failed: "missed",
  out: "out",
  "next-round": "in next round",
};

/** A seat keeps its row from update to update, so that its odds slide. @param {Update} update */
export function drawSeats(update) {
  const { seats, match, score_label } = update;
  const list = $("#seats");
  const shape = seats.map(({ name, colour }) => [name, colour]);
  redraw(list, shape, () => seats.map(({ colour }) => tint(make("li"), colour)));
  for (const seat of seats) drawRow(rowOf(seat.name, update), seat, update);
  const hasOdds = isOn("odds") && seats.some(({ percent }) => percent);
  const headings = [hasOdds && "Round", match?.goal, showsScore(update) && score_label];
  redraw($("#headings"), headings, () => headings.map((words) => make("span", {}, words)));
  list.classList.toggle("crowded", seats.length > 6);
}

/** @param {string} name @param {Update} update */
export const rowOf = (name, { seats }) =>
  /** @type {HTMLElement} */ ($("#seats").children[seats.findIndex((seat) => seat.name === name)]);

/** Pips would only repeat the wins, and a purse the winnings. @param {Update} update */
const showsScore = ({ match, score_label }) =>
  !match || (score_label === "Winnings" && !match.purse);

/** @param {HTMLElement} row @param {Seat} seat @param {Update} update */
function drawRow(row, seat, update) {
  const { match, score_label } = update;
  const [odds, matchOdds] = isOn("odds") ? [seat.percent, seat.match_percent] : [];
  const tags = tagsOf(seat, update);
  row.className = standingOf(seat, update);
  row.classList.toggle("at-point", seat.match_point);
  row.style.setProperty("--chance", String(odds ? seat.chance : 0));
  redraw(row, [seat, tags, odds, match?.goal, showsScore(update)], () => [
    make("span", { className: "who" }, nameTag(seat.label), " ", make("small", {}, tags)),
    make("b", { className: "odds" }, odds, !!odds && unseen(" to win, ")),
    make(
      "span",
      { className: "match-score" },
      ...(match ? tally(seat, match) : []),
      !!matchOdds && make("small", {}, matchOdds, unseen(" for the match. ")),
    ),
    showsScore(update) &&
      make("span", { className: "score" }, unseen(`${score_label}: `), seat.score),
  ]);
}

/** A purse can go to someone who lost its last round, and then the star is theirs. @param {Seat} seat @param {Update} update */
function standingOf({ name, standing }, { match, winner }) {
  if (!winner || !match?.winner) return standing;
  return name === match.winner ? "winner" : "ready";
}

/** @param {Seat} seat @param {Update} update */
function tagsOf(seat, update) {
  const isTagged = isShared && !update.tutorial && seat.label !== "You";
  const tags = [
    isTagged && update.you.length === 1 && update.you.includes(seat.name) && "you",
    isTagged && seat.name === update.host && !update.turn && !update.winner && "host",
    seat.role !== "person" && seat.role,
    STANDINGS[standingOf(seat, update)],
  ];
  return tags.filter(Boolean).join(" · ");
}

/** @param {Seat} seat @param {MatchView} match @returns {Child[]} */
function tally({ match_score: score, match_text, match_point }, { wins, purse }) {
  if (score === null) return [];
  const point = match_point ? ", match point. " : ". ";
  if (purse) {
    const coins = Math.min(Math.ceil((COINS.full * score) / purse), COINS.most);
    return [marks("coins", coins, () => "coin"), unseen("Purse: "), match_text, unseen(point)];
  }
  const words = `${match_text} of ${wins}`;
  if (!wins || wins > MOST_PIPS) return [words, unseen(point)];
  return [marks("pips", wins, (index) => (index < score ? "won" : "")), unseen(words + point)];
}

/** @param {string} className @param {number} length @param {(index: number) => string} classOf */
function marks(className, length, classOf) {
  const each = Array.from({ length }, (_, index) => make("i", { className: classOf(index) }));
  return make("span", { className, ariaHidden: "true" }, ...each);
}

/** @param {string} words */
const unseen = (words) => make("span", { className: "unseen" }, words);

/** Where not all seats fit, show the viewer's own, or else the thrower's. @param {Update} update */
export function bringSeatIntoSight(update) {
  const { you, turn, winner } = update;
  const name = you.length === 1 ? you[0] : (turn ?? winner);
  const row = name && rowOf(name, update);
  if (!row) return;
  const side = $(".side");
  const [seat, box] = [row.getBoundingClientRect(), side.getBoundingClientRect()];
  // With scrollIntoView, the whole page could move under a finger.
  side.scrollBy(
    Math.min(seat.left - box.left, 0) || Math.max(seat.right - box.right, 0),
    Math.min(seat.top - box.top, 0) || Math.max(seat.bottom - box.bottom, 0),
  );
}
