// Says when the table is cramped: on a short screen, or on a phone with a keypad showing.

import { $ } from "../parts/dom.js";
import { bringSeatIntoSight } from "./seats.js";

const SHORT = matchMedia("(orientation: portrait) and (max-height: 39rem)");
const ROOMY = matchMedia("(min-width: 48rem) and (min-height: 30rem), (min-height: 50rem)");

/** A style sheet cannot say "this screen, or that state" without repeating its rules. @param {Session} session */
export function fitToScreen(session) {
  const fit = () => {
    const { classList } = $("main");
    classList.toggle("cramped", SHORT.matches || (classList.contains("typing") && !ROOMY.matches));
  };
  for (const size of [SHORT, ROOMY]) size.addEventListener("change", fit, { signal: session.left });
  session.follow(fit);
  const seats = new ResizeObserver(() => bringSeatIntoSight(session.update));
  seats.observe($(".side"));
  session.left.addEventListener("abort", () => seats.disconnect());
}
