// Big keys for the faces of real dice and for answers. A real keyboard works on both.

import { button, make } from "./dom.js";

/** @param {Dice} dice @param {(faces: number[]) => void} typed @param {() => void} submit */
export function facePad(dice, typed, submit) {
  const input = field("The faces on your dice");
  input.placeholder = `Tap your ${dice.count} faces`;
  const faces = () => (input.value.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
  /** @param {number[]} chosen */
  const choose = (chosen) => {
    input.value = chosen.join(" + ");
    typed(chosen);
  };
  input.oninput = () => typed(faces());
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.repeat) submit();
  };
  const keys = Array.from({ length: dice.sides }, (_, index) =>
    key(String(index + 1), () => choose([...faces().slice(0, dice.count - 1), index + 1])),
  );
  const line = make(
    "div",
    { className: "pair" },
    input,
    eraser(() => choose(faces().slice(0, -1))),
  );
  return make("div", { className: "pad" }, line, make("div", { className: "keys faces" }, ...keys));
}

/** @param {Question} question @param {(text: string) => void} answer */
export function answerPad(question, answer) {
  const feedback = question.feedback.map((text) => make("p", { className: "coach" }, text));
  const asked = make("p", { className: "question" }, question.text);
  if (question.stage !== "sum") {
    const choices = question.stage === "lead" ? ["Yes", "No"] : ["Go on"];
    const buttons = choices.map((choice) => button(choice, () => answer(choice), "primary big"));
    const row = make("div", { className: "buttons" }, ...buttons);
    return make("div", { className: "pad" }, ...feedback, asked, row);
  }
  const input = field("Your answer");
  const keys = [..."1234567890"].map((digit) =>
    key(digit, () => input.setRangeText(digit, 99, 99)),
  );
  const check = make("button", { className: "primary" }, "Check");
  const erase = eraser(() => input.setRangeText("", Math.max(input.value.length - 1, 0), 99));
  const form = make(
    "form",
    { className: "pad" },
    ...feedback,
    asked,
    make("div", { className: "pair" }, input, erase, check),
    make("div", { className: "keys" }, ...keys),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value) answer(input.value);
    input.value = "";
  };
  return form;
}

/** The phone's own keyboard stays away, since it would cover the dice. @param {string} ariaLabel */
const field = (ariaLabel) => make("input", { ariaLabel, inputMode: "none", autocomplete: "off" });

/** Tab goes past the keys: someone with a keyboard types in the field. @param {string} label @param {() => void} press */
const key = (label, press) => Object.assign(button(label, press), { tabIndex: -1 });

/** @param {() => void} press */
const eraser = (press) => Object.assign(key("⌫", press), { ariaLabel: "Erase" });
