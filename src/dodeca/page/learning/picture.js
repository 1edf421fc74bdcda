// A sum's picture: counters in ten-frames, or hops on a number line.

import { make } from "../parts/dom.js";

/** @param {TenFrames | NumberLine} picture */
export function drawPicture(picture) {
  const parts = picture.type === "frames" ? picture.frames.map(frame) : numberLine(picture);
  const className = `picture ${picture.type}`;
  return make("div", { className, role: "img", ariaLabel: picture.text }, ...parts);
}

/** @param {Frame} counters */
function frame({ first, second }) {
  /** @param {number} cell */
  const counter = (cell) => (cell < first ? "first" : cell < first + second ? "second" : "");
  const cells = Array.from({ length: 10 }, (_, cell) => make("i", { className: counter(cell) }));
  return make("div", { className: "frame" }, ...cells);
}

/** @param {NumberLine} line */
function numberLine({ start, hops }) {
  return hops.map(({ label, stop, is_long }, index) => {
    const hop = make(
      "div",
      { className: is_long ? "hop long" : "hop" },
      index === 0 && make("b", { className: "start" }, start),
      make("span", {}, label),
      make("b", {}, stop),
    );
    hop.style.setProperty("--order", String(index));
    return hop;
  });
}
