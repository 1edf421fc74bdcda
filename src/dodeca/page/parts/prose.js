// Sentences in pieces, so that a browser's translator leaves names alone and no sum is split.

import { make } from "./dom.js";

const SUM = String.raw`\d+(?: ?\+ ?\d+)+(?: = \d+)?`;

/** @type {string[]} */
let names = [];

/** Say whom the sentences from now on may speak of. @param {string[]} labels */
export function knowNames(labels) {
  names = labels.filter((label) => label !== "You").sort((one, other) => other.length - one.length);
}

/** @param {string} text */
export function prose(text) {
  const pattern = new RegExp(`(${[SUM, ...names.map(literally)].join("|")})(?![a-z])`);
  const pieces = text.split(pattern).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return make("span", names.includes(piece) ? { translate: false } : { className: "sum" }, piece);
  });
  return pieces.filter(Boolean);
}

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
