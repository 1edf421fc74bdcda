// Big keys for the faces of real dice, and the parts of any keypad. A real keyboard works too.

import { button, make, redraw } from "./dom.js";

/** One pad serves throw after throw, so that what is tapped on it early is kept. */
export class FacePad {
  #input = field("The faces on your dice");
  #keys = make("div", { className: "keys faces" });
  #changed;

  /** @param {() => void} changed @param {() => void} submit */
  constructor(changed, submit) {
    this.#changed = changed;
    this.#input.oninput = changed;
    this.#input.onkeydown = (event) => {
      if (event.key === "Enter") submit();
    };
    const erase = eraser(() => {
      this.faces = this.faces.slice(0, -1);
    });
    const line = make("div", { className: "pair" }, this.#input, erase);
    this.element = make("div", { className: "pad" }, line, this.#keys);
  }

  get faces() {
    return (this.#input.value.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
  }

  set faces(faces) {
    this.#input.value = faces.join(" + ");
    this.#changed();
  }

  /** @param {Dice} dice */
  fit({ count, sides }) {
    this.#input.placeholder = `Tap your ${count} faces`;
    /** @param {number} face */
    const keyFor = (face) =>
      key(String(face), () => {
        this.faces = [...this.faces.slice(0, count - 1), face];
      });
    redraw(this.#keys, [count, sides], () =>
      Array.from({ length: sides }, (_, index) => keyFor(index + 1)),
    );
  }
}

/** The phone's own keyboard stays away, since it would cover the dice. @param {string} ariaLabel */
export const field = (ariaLabel) =>
  make("input", { ariaLabel, inputMode: "none", autocomplete: "off" });

/** Tab goes past the keys: someone with a keyboard types in the field. @param {string} label @param {() => void} press */
export function key(label, press) {
  const element = Object.assign(button(label, press), { tabIndex: -1 });
  element.dataset.key = "";
  return element;
}

/** @param {() => void} press */
export const eraser = (press) => Object.assign(key("⌫", press), { ariaLabel: "Erase" });
