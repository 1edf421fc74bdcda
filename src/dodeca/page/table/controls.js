// The part under the thumb: whose turn it is, and the moves that the server says are open.

import { $, make, redraw, sheet } from "../parts/dom.js";
import { answerPad, facePad } from "../parts/keypads.js";
import { isOn } from "../parts/memory.js";
import { go } from "../transport/index.js";
import { need } from "./board.js";

// The update can arrive between the two halves of a double tap, so its version alone is no guard.
const DOUBLE_TAP = 550;
const GLANCE = 200; // after a slow update, the time to see what it brought

export class Controls {
  /** @type {Update | null} */
  #update = null;
  /** @type {number[] | null} */
  #faces = null;
  #held = true;
  #rests = 0;

  /** @param {Send} send @param {AbortSignal} left */
  constructor(send, left) {
    this.left = left;
    this.send = send;
    $("#go").onclick = () => this.#go();
    $("#go").onkeydown = (event) => {
      if (event.repeat && event.key !== "Tab") event.preventDefault();
    };
    $("#pass").onclick = () => this.#move("pass");
    $("#undo").onclick = () => this.#move("undo");
    $("#skip").onclick = () => send({ type: "skip" });
    $("#advice").onclick = () => sheet("Advice", make("p", {}, this.#update?.advice));
    $("canvas").onclick = () => this.#update?.turn && this.#go();
  }

  /** Nothing can be pressed until the next update has been drawn. */
  hold() {
    this.#held = true;
    this.#enable();
  }

  /** @param {string} message */
  complain(message) {
    $("#problem").textContent = message;
    if (message) this.#held = !!$("#offline").textContent;
    this.#enable();
  }

  /** @param {Update} update */
  draw(update) {
    const { actions, question } = update;
    const focused = document.activeElement;
    if (this.#held && this.#update) this.#rest(GLANCE);
    this.#update = update;
    this.#held = false;
    $("#lesson").textContent = update.lesson;
    $("#status").textContent = update.winner ? "" : update.status;
    const spent = update.chances - update.chances_left;
    const hasPips = update.turn && !update.adder && update.chances > 1;
    $("#pips").textContent = hasPips ? "●".repeat(update.chances_left) + "○".repeat(spent) : "";
    $("#need").textContent = need(update);
    $(".status").hidden = !!question;
    for (const action of ["pass", "undo", "skip"])
      $(`#${action}`).hidden = !actions.includes(action);
    $("#advice").hidden = !update.advice || !isOn("odds");
    $("#go").textContent = label(update);
    $("#go").hidden = !!question || !(update.you.length || actions.includes("start"));
    this.#drawEntry(update);
    this.#enable();
    // The keyboard stays with the controls, unless its owner has taken it somewhere else.
    const wasHere = focused === document.body || focused === $("#go") || !focused?.isConnected;
    const isLost = focused instanceof HTMLElement && focused.hidden;
    if ((wasHere || isLost || question) && !document.querySelector("dialog")) {
      /** @type {HTMLElement | null} */
      const next = document.querySelector("#entry input, #entry .big, #go:not([hidden])");
      next?.focus({ preventScroll: true });
    }
  }

  /** @param {Update} update */
  #drawEntry({ actions, dice, question, real_dice, version }) {
    const typesFaces = real_dice && isOn("real-dice") && actions.includes("throw");
    $("main").classList.toggle("typing", typesFaces || !!question);
    redraw($("#entry"), [typesFaces && version, question], () => {
      this.#faces = typesFaces ? [] : null;
      if (question)
        return [
          answerPad(question, (text) => this.send({ type: "answer", text, question: question.id })),
        ];
      const typed = (/** @type {number[]} */ faces) => {
        this.#faces = faces;
        this.#enable();
      };
      return [typesFaces && facePad(dice, typed, () => this.#go())];
    });
  }

  #go() {
    if (this.#update && isEnd(this.#update)) go({ screen: "front" });
    else if ($("#go").ariaDisabled === "true") return;
    else if (this.#update?.turn) this.#move("throw", { dice: this.#faces });
    else this.#move("start");
  }

  /** @param {string} type */
  #move(type, fields = {}) {
    if (this.#held || this.#rests > 0) return;
    this.#rest(DOUBLE_TAP);
    this.hold();
    this.send({ type, version: this.#update?.version, ...fields });
  }

  /** @param {number} milliseconds */
  #rest(milliseconds) {
    this.#rests++;
    setTimeout(() => {
      this.#rests--;
      if (!this.left.aborted) this.#enable();
    }, milliseconds);
  }

  #enable() {
    const update = this.#update;
    const isBusy = this.#held || this.#rests > 0;
    const isOpen = update?.actions.some((action) => action === "throw" || action === "start");
    const lacksFaces = this.#faces !== null && this.#faces.length !== update?.dice.count;
    const canGo = (isOpen && !lacksFaces) || (update && isEnd(update));
    $("#go").ariaDisabled = String(isBusy || !canGo);
    $("#entry").classList.toggle("held", this.#held && this.#faces !== null);
    $("#pass").ariaDisabled = $("#undo").ariaDisabled = String(isBusy);
  }
}

/** @param {Update} update */
const isEnd = (update) => !!(update.lesson && update.winner);

/** @param {Update} update */
function label(update) {
  if (update.turn) return "Throw";
  if (isEnd(update)) return "Play for real";
  return update.winner ? "Play again" : "Start round";
}
