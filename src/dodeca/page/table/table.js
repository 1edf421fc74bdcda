// A table's screen: takes each update in turn, lets the dice land, and then shows the rest.

import { drawBoard, speak } from "./board.js";
import { Connection, root, tokenFor } from "./connection.js";
import { Controls } from "./controls.js";
import { Tray } from "./dice.js";
import { $, fill, showScreen } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { remember } from "./memory.js";
import { Menu } from "./menu.js";
import { drawNotices } from "./notices.js";
import { play } from "./sound.js";

/** @param {string} code */
export function showTable(code) {
  showScreen("table");
  new TableScreen(code, location.search === "?screen");
}

/** Whether the address asks only to look on, whatever seats this browser has. */
export const isWatching = () => ["?watch", "?screen"].includes(location.search);

class TableScreen {
  /** @type {Update[]} */
  #waiting = [];
  /** @type {Update | null} */
  #shown = null;

  /** @param {string} code @param {boolean} isBigScreen */
  constructor(code, isBigScreen) {
    this.code = code;
    this.isBigScreen = isBigScreen;
    this.tray = new Tray($("canvas"));
    this.connection = new Connection(code, isWatching() ? null : tokenFor(code), {
      update: (update) => this.#queue(update),
      error: (error) => this.#refused(error),
      online: (isOnline) => this.#online(isOnline),
    });
    this.controls = new Controls(this.connection.send);
    this.menu = new Menu(code, this.connection.send, () => this.#shown && this.#draw(this.#shown));
    document.body.classList.toggle("big-screen", isBigScreen);
  }

  /** @param {Update} update */
  async #queue(update) {
    if (this.#waiting.push(update) > 1) return;
    while (this.#waiting.length) {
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
    document.title = `${isMine ? "● Your turn · " : ""}${update.table} · Double Dodecahedron`;
    document.body.classList.toggle("my-turn", isMine);
    drawBoard(update);
    drawInvitation(update, this.isBigScreen);
    drawNotices(update, this.connection.send);
    this.controls.draw(update);
    this.menu.draw(update);
  }

  /** @param {Update} before @param {Update} update */
  #celebrate(before, update) {
    const moment = update.news.findLast(({ kind }) => /again|lead|tie|miss|win/.test(kind));
    if (moment && update.dice.faces.length) play(moment.kind);
    if (update.turn !== before.turn && update.actions.includes("throw")) play("turn", 0.4);
  }

  /** @param {import("./connection.js").Refusal} error */
  #refused(error) {
    if (error.code === "wrong-token" || error.code === "no-such-table") {
      this.connection.stop();
      remember(`token.${this.code}`, null);
      remember("notice", error.message);
      location.replace(new URL(error.code === "wrong-token" ? `t/${this.code}` : "", root));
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
