// What everyone at the table sees: the totals, the news, the seats and the round so far.

import { $, fill, make, redraw } from "../parts/dom.js";
import { isOn } from "../parts/memory.js";
import { isShared } from "../transport/index.js";
import { labelOf } from "./names.js";

/** @type {Record<string, string | undefined>} */
const STANDINGS = {
  turn: "to play",
  leader: "leads",
  winner: "won",
  failed: "missed",
  out: "out",
  "next-round": "in next round",
};

/** @param {Update} update */
export function drawBoard(update) {
  $("#title").textContent = titleOf(update);
  $("#terms").textContent = update.terms;
  fill($("#target"), ...target(update));
  fill($("#pot"), ...(update.pot ? [make("small", {}, "Pot "), make("b", {}, update.pot)] : []));
  $("#jar").textContent = update.jar;
  $("#score-label").textContent = update.score_label;
  // Beside the winner's name, the last miss would look like the winning throw.
  const chain = update.winner ? "" : update.chain;
  fill(
    $("#chain"),
    !!chain && chain,
    !!chain && update.dice.typed && make("small", {}, " real dice"),
  );
  drawRace(update);
  const moment = update.news.findLast(({ cry, kind }) => cry && kind !== "record");
  redraw($("#cry"), [update.scene, update.version], () => {
    const words =
      moment?.kind === "win" && update.winner
        ? `★ ${labelOf(update.winner, update)} ★`
        : moment?.cry;
    return [moment && make("span", { className: moment.kind }, words)];
  });
  const lines = update.question?.feedback.length ? [] : update.news;
  // The chain shows the throw itself, and the jar and the caveat have lines of their own.
  /** @param {Line} line */
  const isDrawn = ({ kind, text }) =>
    (kind === "throw" && !!chain) ||
    (kind === "coins" && update.jar.includes(text)) ||
    text === update.caveat;
  const told = lines.filter((each) => !isDrawn(each));
  fill($("#news"), ...told.map((each) => line(each, each === moment)));
  fill($("#seats"), ...update.seats.map((seat) => seatRow(seat, update)));
  fill($("#story"), ...update.story.map((text) => make("li", {}, text)));
  $("#story-title").hidden = !update.story.length;
  $("#seats").classList.toggle("crowded", update.seats.length > 6);
  $("main").classList.toggle("thinking", update.thinking);
  $("main").classList.toggle("won", !!update.winner);
}

/** @param {Update} update */
export function titleOf({ tutorial, table, round }) {
  if (tutorial) return "Tutorial";
  return isShared ? `${table} · Round ${round}` : `Round ${round}`;
}

/** A new node each time, so that a screen reader also says the same result twice. @param {Update} update */
export function speak(update) {
  const { question } = update;
  const news = update.news.map(({ cry, text }) => `${cry} ${text}`);
  const next = question ? [question.text] : [update.winner ? "" : update.status, need(update)];
  const words = [...(question?.feedback.length ? question.feedback : news), ...next, update.lesson];
  const log = $("#spoken");
  log.append(make("p", {}, words.join(" ").trim()));
  // Whoever is holding the totals in their head must not find them written here.
  const kept = update.leader && update.high === null ? 1 : 4;
  while (log.children.length > kept) log.firstElementChild?.remove();
}

/** @param {Update} update */
export const need = (update) => (isOn("odds") ? update.need : update.need_no_odds);

/** @param {Update} update @returns {Child[]} */
function target(update) {
  const { high, leader, winner, target, aim } = update;
  if (high === null || !leader) return [make("small", {}, target || "No total to beat yet")];
  const words = make(
    "small",
    {},
    winner ? "won by " : `${aim}, set by `,
    make("bdi", {}, labelOf(leader, update)),
  );
  return [make("b", {}, String(high)), " ", words];
}

/** @param {Update} update */
function drawRace({ high, total, winner }) {
  const race = $("#race");
  const scale = Math.max((high ?? 0) * 1.25, total ?? 0, 1);
  race.classList.toggle("idle", high === null || !!winner);
  race.classList.toggle("ahead", (total ?? 0) >= (high ?? 0));
  race.style.setProperty("--total", String((total ?? 0) / scale));
  race.style.setProperty("--high", String((high ?? 0) / scale));
}

/** Only one cry is set large; any other stays with its sentence. @param {Line} line @param {boolean} isCried */
function line({ kind, cry, text }, isCried) {
  return make("p", { className: kind }, !!cry && !isCried && make("b", {}, `${cry} `), text);
}

/** @param {Seat} seat @param {Update} update */
function seatRow(seat, update) {
  const isTagged = isShared && !update.tutorial && seat.label !== "You";
  const tags = [
    isTagged && update.you.includes(seat.name) && "you",
    isTagged && seat.name === update.host && !update.turn && "host",
    seat.role !== "person" && seat.role,
    STANDINGS[seat.standing],
  ];
  const odds = isOn("odds") && seat.percent;
  const row = make(
    "li",
    { className: seat.standing },
    make(
      "span",
      {},
      make("bdi", {}, seat.label),
      " ",
      make("small", {}, tags.filter(Boolean).join(" · ")),
    ),
    make("b", {}, odds, odds && make("span", { className: "unseen" }, " to win, ")),
    make(
      "span",
      { className: "score" },
      make("span", { className: "unseen" }, `${update.score_label}: `),
      seat.score,
    ),
  );
  row.style.setProperty("--chance", String(odds ? seat.chance : 0));
  return row;
}
