// The front page, which is also where a shared link asks for a name.

import { asCode } from "../parts/codes.js";
import { Tray } from "../parts/dice.js";
import { $ } from "../parts/dom.js";
import { recall, remember, tokenFor } from "../parts/memory.js";
import { complain } from "../parts/outcome.js";
import { showReport } from "../parts/reports.js";
import { link, showScreen, turnBack } from "../parts/screens.js";
import { closeDuring } from "../parts/taps.js";
import { fromTable, furnishFront, go, isShared, request } from "../transport/index.js";
import { Seating } from "./seating.js";

/** The refusals of a join after which the host may still hand a seat over. */
const CLAIMABLE = ["name-taken", "locked", "removed"];

/** @param {string} [invitedTo] */
export function showFront(invitedTo = "") {
  const left = showScreen("front");
  const name = /** @type {HTMLInputElement} */ ($("#name"));
  const code = /** @type {HTMLInputElement} */ ($("#code"));
  name.value = recall("name") ?? "";
  code.value = invitedTo;
  showDice();

  const seating = new Seating(left, (refusal) => {
    $("#claim").hidden = !CLAIMABLE.includes(refusal.code);
    if (refusal.code === "locked") $("#watch").hidden = false;
  });
  const playBots = () => {
    const typed = name.value.trim();
    const body = { name: typed || "You", bots: 2, start: true, locked: !typed };
    return seating.ask({ path: "tables", body });
  };
  const create = () =>
    isTyped(name, "your name") && seating.ask({ path: "tables", body: { name: name.value } });
  /** @param {"seats" | "claims"} route */
  const arrive = (route) => {
    if (!isTyped(code, "the table's code") || !isTyped(name, "your name")) return;
    const table = asCode(code.value) || "-";
    // A browser that the table already knows keeps its one token, for all of its seats.
    const token = tokenFor(table);
    return seating.ask({ path: `tables/${table}/${route}`, body: { name: name.value }, token });
  };

  $("#quick").onclick = () => closeDuring($("#quick"), playBots());
  $("#create").onclick = () => closeDuring($("#create"), create());
  $("#claim").onclick = () => closeDuring($("#claim"), arrive("claims"));
  $("#watch").onclick = () => go({ screen: "table", code: asCode(code.value), purpose: "watch" });
  $("#rules").onclick = () => showReport("Rules", () => request("rules"));
  $("form").onsubmit = (event) => {
    event.preventDefault();
    closeDuring($("#join"), isShared ? arrive("seats") : create());
  };
  $("form").oninput = () => {
    remember("name", name.value.trim());
    $("#claim").hidden = true;
  };
  $("#joining").hidden = !isShared;

  if (invitedTo) welcome(invitedTo, left);
  else offerLastTable();
  complain(recall("notice") ?? "");
  remember("notice", null);
  furnishFront?.($("main"), left);
  return seating;
}

/** The front page stays in sight until the tutorial's table is ready, and says so if it fails. */
export function startTutorial() {
  showFront().ask({ path: "tutorial", body: {}, replace: true });
}

export function showDice() {
  const dice = {
    count: 2,
    sides: 20,
    faces: [20, 12],
    typed: false,
    fresh: true,
    tumble: 0,
    colour: null,
  };
  new Tray($("canvas")).show(dice, true);
}

/** @param {string} code @param {AbortSignal} left */
function welcome(code, left) {
  $("#quick").hidden = $("#create").hidden = true;
  $("#watch").hidden = $("#home").hidden = false;
  $("#join").className = "primary";
  $(".motto").textContent = `You are invited to table ${code}.`;
  $("#name").focus();
  // Nobody should type a name only to learn that the link is dead.
  fromTable(code, "invitation").catch((refusal) => {
    if (refusal.code === "no-such-table" && !left.aborted) turnBack(refusal.message);
  });
}

function offerLastTable() {
  const code = recall("table");
  if (!code || (isShared && !tokenFor(code))) return;
  const words = isShared ? `Go back to table ${code}` : "Go back to your game";
  $(".motto").replaceChildren(link(words, { screen: "table", code }));
}

/** @param {HTMLInputElement} input @param {string} what */
function isTyped(input, what) {
  if (input.value.trim()) return true;
  input.focus();
  complain(`Type ${what} first.`);
  return false;
}
