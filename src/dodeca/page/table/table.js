// A table's screen: takes each update in turn, lets the dice land, and then shows the rest.

import { Menu } from "../menu/menu.js";
import { Tray } from "../parts/dice.js";
import { $, fill } from "../parts/dom.js";
import { recall, remember, tokenFor } from "../parts/memory.js";
import { showScreen } from "../parts/screens.js";
import { play } from "../parts/sound.js";
import { connect, go, Refusal } from "../transport/index.js";
import { drawBoard, speak, titleOf } from "./board.js";
import { Controls } from "./controls.js";
import { drawInvitation } from "./invitation.js";
import { drawNotices } from "./notices.js";

/** @param {TablePlace} place */
export function showTable(place) {
  new TableScreen(place, showScreen("table"));
}

class TableScreen {
  /** @type {Update[]} */
  #waiting = [];
  /** @type {Update | null} */
  #shown = null;

  /** @param {TablePlace} place @param {AbortSignal} left */
  constructor({ code, purpose }, left) {
    this.code = code;
    this.left = left;
    this.isBigScreen = purpose === "big-screen";
    this.tray = new Tray($("canvas"));
    this.connection = connect(code, purpose ? null : tokenFor(code), {
      update: (update) => this.#queue(update),
      error: (error) => this.#refused(error),
      online: (isOnline) => this.#online(isOnline),
    });
    left.addEventListener("abort", () => this.connection.stop());
    this.controls = new Controls(this.#send, left);
    this.menu = new Menu(code, this.#send, () => this.#shown && this.#draw(this.#shown));
    document.body.classList.toggle("big-screen", this.isBigScreen);
  }

  /** @type {Send} */
  #send = (message) => {
    this.connection.send(message).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (!this.left.aborted) this.#refused(error);
    });
  };

  /** @param {Update} update */
  async #queue(update) {
    if (this.#waiting.push(update) > 1) return;
    while (this.#waiting.length && !this.left.aborted) {
      await this.#present(this.#waiting[0]).catch(reportError);
      this.#waiting.shift();
    }
  }

  /** @param {Update} update */
  async #present(update) {
    const before = this.#shown;
    const isNews = update.scene !== before?.scene || update.version !== before.version;
    const tumbles = !!before && isNews && update.dice.fresh && this.#waiting.length < 3;
    if (tumbles) {
      this.controls.hold();
      fill($("#cry"));
      fill($("#news"));
      play("throw");
    }
    await this.tray.show(update.dice, tumbles);
    if (this.left.aborted) return;
    this.#shown = update;
    if (!before && update.you.length && !update.lesson) remember("table", this.code);
    this.#draw(update);
    if (!isNews) return;
    speak(update);
    this.controls.complain("");
    if (before && this.#waiting.length < 3) this.#celebrate(before, update);
  }

  /** @param {Update} update */
  #draw(update) {
    const isMine = update.actions.includes("throw") || update.actions.includes("answer");
    document.title = `${isMine ? "● Your turn · " : ""}${titleOf(update)} · Double Dodecahedron`;
    document.body.classList.toggle("my-turn", isMine);
    drawBoard(update);
    drawInvitation(update, this.isBigScreen);
    drawNotices(update, this.#send, this.left);
    this.controls.draw(update);
    this.menu.draw(update);
  }

  /** @param {Update} before @param {Update} update */
  #celebrate(before, update) {
    const moment = update.news.findLast(({ kind }) => /again|lead|tie|miss|win/.test(kind));
    if (moment && update.dice.faces.length) play(moment.kind);
    if (update.turn !== before.turn && update.actions.includes("throw")) play("turn", 0.4);
  }

  /** @param {Refusal} error */
  #refused(error) {
    if (error.code === "wrong-token" || error.code === "no-such-table") {
      remember(`token.${this.code}`, null);
      remember("notice", error.message);
      if (recall("table") === this.code) remember("table", null);
      const isGone = error.code === "no-such-table";
      go(isGone ? { screen: "front" } : { screen: "table", code: this.code }, { replace: true });
    } else if (error.code !== "stale") {
      this.controls.complain(error.message);
      this.menu.complain(error.message);
    }
  }

  /** @param {boolean} isOnline */
  #online(isOnline) {
    const words = isOnline ? "" : "Offline. Reconnecting…";
    if ($("#offline").textContent !== words) $("#offline").textContent = words;
    if (!isOnline) this.controls.hold();
  }
}
