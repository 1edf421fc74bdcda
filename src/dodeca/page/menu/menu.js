// The menu: reports, this phone's own switches, and the way to the host's settings.

import { $, button, closeSheet, make, redraw, sheet, toggle } from "../parts/dom.js";
import { isOn, remember } from "../parts/memory.js";
import { showReport } from "../parts/reports.js";
import { link } from "../parts/screens.js";
import { invitation } from "../table/invitation.js";
import { download, fromTable, isShared } from "../transport/index.js";
import { seatList, settingsForm } from "./hosting.js";

const DOWNLOADS = /** @type {const} */ ({ Scoresheet: "txt", CSV: "csv", Record: "json" });

export class Menu {
  /** @type {Update | null} */
  #update = null;
  /** What the open sheet does with each update. @type {(update: Update) => void} */
  #follow = () => {};

  /** @param {string} code @param {Send} send @param {() => void} switched */
  constructor(code, send, switched) {
    this.code = code;
    this.send = send;
    this.switched = switched;
    $("#menu").onclick = () => this.#update && this.#open(this.#update);
    $("#invite").hidden = !isShared;
    $("#invite").onclick = () => {
      const locked = "This table is locked. The host can unlock it under Menu, Players.";
      sheet(
        "Invite",
        this.#update?.locked && make("p", { className: "problem" }, locked),
        invitation(code),
      );
    };
  }

  /** @param {Update} update */
  draw(update) {
    const isNews = update !== this.#update;
    this.#update = update;
    $("#invite").hidden = !!update.lesson || !isShared;
    const isGathering = !update.turn && !update.winner;
    redraw($("#setup"), [isGathering, !!update.hosting], () => [
      isGathering && !isShared && button("Add a player", () => this.#players(update)),
      isGathering && update.hosting && button("Add a bot", () => this.send({ type: "add-bot" })),
      isGathering && update.hosting && button("Stakes and rules", () => this.#settings()),
    ]);
    if (isNews) this.#follow(update);
  }

  /** @param {string} message */
  complain(message) {
    this.#closesOnUpdate = false;
    const body = document.querySelector(".sheet-body");
    body?.querySelector(".problem")?.remove();
    body?.prepend(make("p", { className: "problem", role: "alert" }, message));
    body?.scrollTo(0, 0);
  }

  #closesOnUpdate = false;

  /** Send a sheet's message. The sheet closes when that works, and stays to say why if not. @type {Send} */
  #submit = (message) => {
    const dialog = document.querySelector("dialog");
    this.#closesOnUpdate = true;
    this.#follow = () => this.#closesOnUpdate && dialog?.isConnected && closeSheet();
    this.send(message);
  };

  /** @param {Update} update */
  #open(update) {
    const isTable = !update.lesson;
    const isOpen = isTable && isShared;
    const isPlayer = isTable && update.you.length > 0;
    sheet(
      "Menu",
      make(
        "div",
        { className: "tiles" },
        button("Rules", () => this.#report("Rules")),
        button("Odds", () => this.#report("Odds")),
        button("Ledger", () => this.#ledger()),
        button("History", () => this.#history()),
        button("Luck", () => this.#report("Luck")),
        isOpen && Object.assign(this.#link("Big screen", "big-screen"), { target: "_blank" }),
        isTable && update.hosting && button("Stakes and rules", () => this.#settings()),
        isTable && (isPlayer || update.hosting) && button("Players", () => this.#players(update)),
        isOpen && this.#link(update.you.length ? "Take another seat" : "Take a seat", "join"),
      ),
      make("h3", {}, "On this phone"),
      ...(isPlayer ? update.you : []).map((name) => this.#adding(name, update)),
      update.real_dice && this.#switch("I type in my real dice", "real-dice"),
      this.#switch("Show the odds", "odds"),
      this.#switch("Sound and vibration", "sound"),
    );
  }

  /** @param {string} label @param {TablePlace["purpose"]} purpose */
  #link(label, purpose) {
    return link(label, { screen: "table", code: this.code, purpose }, "button");
  }

  /** @param {string} label @param {string} key */
  #switch(label, key) {
    return toggle(label, isOn(key), (on) => {
      remember(key, on ? null : "off");
      this.switched();
    });
  }

  /** @param {string} name @param {Update} update */
  #adding(name, update) {
    const whose = update.you.length > 1 ? ` (${name})` : "";
    const mode = update.adding[name];
    /** @param {string} mode */
    const set = (mode) => {
      const [adds, fromMemory] = group.querySelectorAll("input");
      [adds.checked, fromMemory.checked] = [mode !== "off", mode === "memory"];
      this.send({ type: "adding", name, mode });
    };
    const group = make(
      "div",
      {},
      toggle(`Add it yourself${whose}`, !!mode, (on) => set(on ? "add" : "off")),
      toggle(`From memory${whose}`, mode === "memory", (on) => set(on ? "memory" : "add")),
    );
    return group;
  }

  #settings() {
    if (this.#update?.hosting) {
      sheet("Stakes and rules", settingsForm(this.#update, this.#update.hosting, this.#submit));
    }
  }

  /** @param {Update} update */
  #players(update) {
    const list = make("div");
    const name = make("input", { autocomplete: "off" });
    const share = make(
      "form",
      { className: "pair" },
      make("label", {}, "Someone who shares this phone", name),
      make("button", {}, "Add"),
    );
    share.onsubmit = (event) => {
      event.preventDefault();
      this.send({ type: "sit", name: name.value });
      name.value = "";
    };
    sheet("Players", list, share);
    this.#follow = (latest) => {
      const state = [latest.hosting?.order, latest.you, latest.host, latest.locked];
      redraw(list, state, () => seatList(latest, this.send));
    };
    this.#follow(this.#update ?? update);
  }

  /** @param {string} title */
  #report(title) {
    return showReport(title, fromTable(this.code, `reports/${title.toLowerCase()}`));
  }

  async #history() {
    const { body } = await this.#report("History");
    const links = Object.entries(DOWNLOADS).map(([label, form]) =>
      button(
        label,
        () => download(this.code, form).catch(({ message }) => this.complain(message)),
        "link",
      ),
    );
    body.prepend(make("p", { className: "downloads" }, "Download: ", ...links));
  }

  async #ledger() {
    const { body, report } = await this.#report("Ledger");
    for (const { label, ...payment } of report?.settle ?? []) {
      if (this.#update?.hosting || this.#update?.you.includes(payment.payee)) {
        body.append(button(label, () => this.#submit({ type: "paid", ...payment }), "wide"));
      }
    }
  }
}
