// Who sits where. The host sees every seat; anyone else, their own.

import { button, field, form, make, redraw, toggle } from "../parts/dom.js";
import { sheet } from "../parts/sheets.js";
import { isShared } from "../transport/index.js";

/** @param {Session} session */
export function showPlayers(session) {
  new Players(session);
}

class Players {
  #list = make("ul", { className: "roll" });
  #hostsPart = make("div");
  /** The seat whose row has given way to a question. @type {{name: string, question: HTMLElement} | null} */
  #asking = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const { closed } = sheet("Players", this.#list, this.#hostsPart, this.#sharing());
    session.follow(() => this.#draw(), closed);
  }

  #draw() {
    const { hosting, you, locked } = this.session.update;
    const order = hosting?.order ?? you;
    const asking = this.#asking;
    redraw(this.#list, [order, you, !!hosting, asking?.name, asking?.question.textContent], () =>
      order.map((name) => (name === asking?.name ? asking.question : this.#row(name, order))),
    );
    /** @param {boolean} locked */
    const lock = (locked) => this.session.send({ type: "settings", locked });
    redraw(this.#hostsPart, [!!hosting, locked], () => [
      hosting && button("Add a bot", () => this.session.send({ type: "add-bot" }), "wide"),
      hosting && isShared && toggle("Lock the table to newcomers", locked, lock),
    ]);
  }

  /** @param {string} name @param {string[]} order */
  #row(name, order) {
    const { hosting, you, seats } = this.session.update;
    const isOwn = isShared && you.includes(name);
    const isBot = seats.some((seat) => seat.name === name && seat.role === "bot");
    const index = order.indexOf(name);
    /** @param {string} label @param {() => unknown} act */
    const choice = (label, act) =>
      Object.assign(button(label, act), { ariaLabel: `${label}: ${name}` });
    const moveUp = () => {
      const names = order.with(index - 1, name).with(index, order[index - 1]);
      return this.session.send({ type: "order", names });
    };
    const makeHost = () =>
      this.#confirm(name, `Make ${name} the host?`, "Yes, make host", { type: "host", name });
    const remove = () => {
      const message = /** @type {const} */ ({ type: "remove", name });
      if (isBot) return this.session.send(message);
      if (isOwn) return this.#confirm(name, "Leave this table?", "Yes, leave", message);
      return this.#confirm(name, `Remove ${name} from the table?`, "Yes, remove", message);
    };
    return make(
      "li",
      {},
      make("bdi", {}, name),
      isShared && hosting && !isOwn && !isBot && choice("Make host", makeHost),
      hosting && index > 0 && choice("Up", moveUp),
      choice(isOwn ? "Leave" : "Remove", remove),
    );
  }

  /** @param {string} name @param {string} words @param {string} yes @param {Message} message */
  #confirm(name, words, yes, message) {
    const agree = async () => (await this.session.send(message)) && this.#ask(null);
    const cancel = button("Cancel", () => this.#ask(null));
    const question = make(
      "li",
      { className: "asking" },
      make("b", {}, words),
      button(yes, agree, "primary"),
      cancel,
    );
    this.#ask({ name, question });
    cancel.focus();
  }

  /** @param {{name: string, question: HTMLElement} | null} asking */
  #ask(asking) {
    this.#asking = asking;
    this.#draw();
  }

  #sharing() {
    const name = make("input", { autocomplete: "off" });
    const sit = async () => {
      if (await this.session.send({ type: "sit", name: name.value })) name.value = "";
    };
    const pair = [field("Someone who shares this phone", name), make("button", {}, "Add")];
    return form(sit, make("div", { className: "pair" }, ...pair));
  }
}
