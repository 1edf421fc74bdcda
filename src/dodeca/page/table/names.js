// Names, and the sentences that hold them. A browser's translator must leave a name alone.

import { make } from "../parts/dom.js";

const SUM = String.raw`\d+(?: ?\+ ?\d+)+(?: = \d+)?`;

/** @param {string | null} name @param {Update} update */
export const seatOf = (name, { seats }) => seats.find((seat) => seat.name === name);

/** The name to draw for a seat, which for one called You depends on who looks. @param {string} name @param {Update} update */
export const labelOf = (name, update) => seatOf(name, update)?.label ?? name;

/** Keeps a right-to-left name from turning its sentence round. @param {string} name */
export const fenced = (name) => `\u2068${name}\u2069`;

/** @param {string} label */
export const nameTag = (label) => make("bdi", { translate: label === "You" }, label);

/** A sentence in pieces, so that no name is translated and no sum is split. @param {string} text @param {Update} update */
export function prose(text, { seats }) {
  const labels = seats.map(({ label }) => label).filter((label) => label !== "You");
  const names = labels.sort((one, other) => other.length - one.length).map(literally);
  const pattern = new RegExp(`(${[SUM, ...names].join("|")})(?![a-z])`);
  return text.split(pattern).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return make(
      "span",
      labels.includes(piece) ? { translate: false } : { className: "sum" },
      piece,
    );
  });
}

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
