// Running the table: its stakes and rules, and who sits where.

import { button, make, toggle } from "../parts/dom.js";
import { isShared } from "../transport/index.js";

const SWITCHES = {
  wrap: "The highest face and 1 are consecutive",
  knockout: "Knockout: fail once and you are out",
  free_pass: "Challengers may give up at once",
};

/** @param {Update} update @param {Hosting} hosting @param {Send} send */
export function settingsForm(update, hosting, send) {
  const { rules } = hosting;
  const stakes = choice(
    { none: "None", ante: "An ante", penny: "A penny a point" },
    hosting.stakes,
  );
  const ante = make("input", { value: hosting.ante, inputMode: "decimal" });
  const style = choice({ best: "Best", bold: "Bold", timid: "Timid" }, hosting.style);
  const sides = make("input", { value: String(rules.sides), inputMode: "numeric" });
  const chances = make("input", { value: String(rules.chances), inputMode: "numeric" });
  const again = choice(
    {
      both: "Doubles or consecutive",
      doubles: "Doubles",
      consecutive: "Consecutive",
      never: "Never",
    },
    String(rules.again),
  );
  const cash = toggle("Real coins in a jar: no debts", hosting.cash);
  const realDice = toggle("Allow real dice", update.real_dice);
  const roman = toggle("The Roman game", !!rules.roman);
  const switches = Object.entries(SWITCHES).map(([rule, words]) => ({
    rule,
    box: toggle(words, !!rules[rule]),
  }));

  const anteField = field("Ante", ante);
  const styleField = field("Bots play", style);
  const houseRules = make(
    "div",
    {},
    make("div", { className: "pair" }, field("Sides", sides), field("Chances", chances)),
    field("Go again on", again),
    ...switches.map(({ box }) => box),
  );
  const form = make(
    "form",
    {},
    make("div", { className: "pair" }, field("Stakes", stakes), anteField, styleField),
    cash,
    realDice,
    make("h3", {}, "House rules, from the next round"),
    roman,
    houseRules,
    make("button", { className: "primary wide" }, "Save"),
  );
  const showWhatApplies = () => {
    anteField.hidden = stakes.value !== "ante";
    styleField.hidden = stakes.value !== "penny";
    cash.hidden = stakes.value === "none";
    houseRules.hidden = isTicked(roman);
  };
  form.onchange = showWhatApplies;
  showWhatApplies();
  form.onsubmit = (event) => {
    event.preventDefault();
    const house = {
      sides: number(sides),
      chances: number(chances),
      again: again.value,
      ...Object.fromEntries(switches.map(({ rule, box }) => [rule, isTicked(box)])),
    };
    send({
      type: "settings",
      stakes: stakes.value === "ante" ? `ante ${ante.value}` : stakes.value,
      rules: isTicked(roman) ? { roman: true } : { ...house, roman: false },
      cash: isTicked(cash),
      real_dice: isTicked(realDice),
      style: style.value,
    });
  };
  return form;
}

let lastTap = -Infinity;

/** The host sees every seat; anyone else, their own. @param {Update} update @param {Send} send @returns {Child[]} */
export function seatList({ hosting, you, seats, locked }, send) {
  const order = hosting?.order ?? you;
  const rows = order.map((name, index) => {
    const isOwn = isShared && you.includes(name);
    const isBot = seats.some((seat) => seat.name === name && seat.role === "bot");
    const earlier = [...order];
    earlier.splice(index - 1, 0, ...earlier.splice(index, 1));
    /** @param {string} label @param {Parameters<Send>[0]} message */
    const act = (label, message) =>
      Object.assign(
        button(label, () => {
          // The rows shift when one goes, so the second half of a double tap would hit another.
          if (performance.now() - lastTap < 600) return;
          const isDrastic = message.type !== "order" && !isBot;
          if (!isDrastic || confirm(`${label}: ${name}?`)) send(message);
          lastTap = performance.now();
        }),
        { ariaLabel: `${label}: ${name}` },
      );
    return make(
      "li",
      {},
      make("bdi", {}, name),
      isShared && hosting && !isOwn && !isBot && act("Make host", { type: "host", name }),
      hosting && index > 0 && act("Up", { type: "order", names: earlier }),
      act(isOwn ? "Leave" : "Remove", { type: "remove", name }),
    );
  });
  return [
    make("ul", { className: "roll" }, ...rows),
    hosting && button("Add a bot", () => send({ type: "add-bot" }), "wide"),
    isShared &&
      hosting &&
      toggle("Lock the table to newcomers", locked, (on) => send({ type: "settings", locked: on })),
  ];
}

/** @param {Record<string, string>} options @param {string} chosen */
function choice(options, chosen) {
  const listed = Object.entries(options).map(([value, words]) =>
    make("option", { value, selected: value === chosen }, words),
  );
  return make("select", {}, ...listed);
}

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) => make("label", {}, label, control);

/** @param {HTMLElement} box */
const isTicked = (box) => !!box.querySelector("input")?.checked;

/** What is not a number is sent as it is, for the server to explain. @param {HTMLInputElement} input */
const number = ({ value }) => (/^\s*\d+\s*$/.test(value) ? Number(value) : value);
