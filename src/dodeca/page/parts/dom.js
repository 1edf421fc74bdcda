// Building the page. Strings only ever become text nodes, so a name can never become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
}

/** @param {string} label @param {() => unknown} onclick */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} [changed] */
export function toggle(label, checked, changed) {
  const input = make("input", { type: "checkbox", checked });
  input.onchange = () => changed?.(input.checked);
  return make("label", { className: "toggle" }, input, label);
}

/** @param {string} selector */
export function $(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Open a sheet over the page, in place of any that is open.
 * @param {string} title @param {...Child} children
 */
export function sheet(title, ...children) {
  closeSheet();
  const body = make("div", { className: "sheet-body", tabIndex: 0 }, ...children);
  const heading = make("h2", {}, title);
  const top = make(
    "div",
    { className: "sheet-top" },
    heading,
    button("Close", closeSheet, "quiet"),
  );
  const dialog = make("dialog", { ariaLabel: title }, top, body);
  dialog.onclose = () => dialog.remove();
  dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

export function closeSheet() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * Redraw an element only when what it shows has changed, keeping the keyboard's place in it.
 * @param {HTMLElement} element @param {unknown} state @param {() => Child[]} draw
 */
export function redraw(element, state, draw) {
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const focused = element.contains(document.activeElement) && nameOf(document.activeElement);
  fill(element, ...draw());
  if (!focused) return;
  const buttons = [...element.querySelectorAll("button")];
  (buttons.find((each) => nameOf(each) === focused) ?? buttons[0])?.focus();
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {Element | null} element */
const nameOf = (element) => element?.ariaLabel ?? element?.textContent;

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
