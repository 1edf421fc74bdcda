// The host's form for the table's stakes and rules.

import { field, form, make, redraw, toggle } from "../parts/dom.js";
import { sheet } from "../parts/sheets.js";

const SWITCHES = {
  wrap: "The highest face and 1 are consecutive",
  knockout: "Knockout: fail once and you are out",
  free_pass: "Challengers may give up at once",
};

/** @param {Session} session */
export function showSettings(session) {
  const { body, close, closed } = sheet("Stakes and rules");
  let isEdited = false;
  body.oninput = () => {
    isEdited = true;
  };
  /** @param {Message} message */
  const save = async (message) => (await session.send(message)) && close();
  session.follow(({ hosting, real_dice }) => {
    if (!hosting) return close();
    if (isEdited) return;
    const { stakes, ante, rules, cash, style } = hosting;
    redraw(body, [stakes, ante, rules, cash, style, real_dice], () => [
      settingsForm(hosting, real_dice, save),
    ]);
  }, closed);
}

/** @param {Hosting} hosting @param {boolean} allowsRealDice @param {(message: Message) => Promise<unknown>} save */
function settingsForm(hosting, allowsRealDice, save) {
  /** @type {Record<string, unknown>} */
  const rules = { ...hosting.rules };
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
  const realDice = toggle("Allow real dice", allowsRealDice);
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
  const element = form(
    () => save(settings()),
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
  element.onchange = showWhatApplies;
  showWhatApplies();
  /** @returns {Message} */
  const settings = () => {
    const house = {
      sides: number(sides),
      chances: number(chances),
      again: again.value,
      ...Object.fromEntries(switches.map(({ rule, box }) => [rule, isTicked(box)])),
    };
    return {
      type: "settings",
      stakes: stakes.value === "ante" ? `ante ${ante.value}` : stakes.value,
      rules: isTicked(roman) ? { roman: true } : { ...house, roman: false },
      cash: isTicked(cash),
      real_dice: isTicked(realDice),
      style: /** @type {Hosting["style"]} */ (style.value),
    };
  };
  return element;
}

/** @param {Record<string, string>} options @param {string} chosen */
function choice(options, chosen) {
  const listed = Object.entries(options).map(([value, words]) =>
    make("option", { value, selected: value === chosen }, words),
  );
  return make("select", {}, ...listed);
}

/** @param {HTMLElement} box */
const isTicked = (box) => !!box.querySelector("input")?.checked;

/** What is not a number is sent as it is, for the server to explain. @param {HTMLInputElement} input */
const number = ({ value }) => (/^\s*\d+\s*$/.test(value) ? Number(value) : value);
