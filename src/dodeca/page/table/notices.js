// What needs someone's attention: a person or a host who has gone, and a seat that is claimed.

import { $, button, make, meaning, redraw } from "../parts/dom.js";

const COUNT_FROM = 20;

/** @param {Session} session */
export function followNotices(session) {
  let timer = 0;
  session.left.addEventListener("abort", () => clearInterval(timer));
  session.follow((update) => {
    clearInterval(timer);
    timer = countDown(update, session);
  });
}

/** @param {Update} update @param {Session} session */
function countDown(update, session) {
  const since = performance.now();
  const draw = () => {
    const passed = (performance.now() - since) / 1000;
    const wait = Math.max(Math.ceil(update.wait - passed), 0);
    const hostWait =
      update.host_wait === null ? null : Math.max(Math.ceil(update.host_wait - passed), 0);
    const notices = [...absences(update, wait, hostWait), ...claims(update)];
    redraw($("#notices"), notices, () =>
      notices.map(({ text, choices = [] }) => {
        const buttons = choices.map(([label, message]) =>
          meaning(
            message,
            button(label, () => session.send(message)),
          ),
        );
        // A countdown would be read out every second, so only a choice is announced.
        const role = buttons.length ? "status" : null;
        return make("div", { className: "notice", role }, make("p", {}, ...text), ...buttons);
      }),
    );
  };
  draw();
  return setInterval(draw, 500);
}

/** @typedef {{text: string[], choices?: [string, Message][]}} Notice */

/** @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Update} update @param {number} wait @param {number | null} hostWait @returns {Generator<Notice>} */
function* absences({ you, awaited, seats, hosting }, wait, hostWait) {
  for (const { name, role } of seats) {
    if (role === "stand-in" && you.includes(name)) {
      const back = { type: "stand-in", name, away: false };
      yield {
        text: [`A stand-in has the dice for ${isolated(name)}.`],
        choices: [["I am back", back]],
      };
    }
  }
  if (!you.length && !hosting) return;
  if (awaited && !you.includes(awaited) && wait <= COUNT_FROM) {
    const text = [`Waiting for ${isolated(awaited)}.`];
    if (wait) yield { text: [...text, ` A stand-in can take over in ${wait} s.`] };
    else yield { text, choices: [["Use a stand-in", { type: "stand-in", name: awaited }]] };
  }
  if (hostWait !== null && hostWait <= COUNT_FROM && !hosting) {
    const text = ["The host has gone."];
    if (hostWait) yield { text: [...text, ` You can host in ${hostWait} s.`] };
    else yield { text, choices: [["Become the host", { type: "host", name: you[0] }]] };
  }
}

/** @param {Update} update @returns {Generator<Notice>} */
function* claims({ claim, hosting, host_wait }) {
  if (claim) {
    yield {
      text: [
        `Ask the host for ${isolated(claim.name)}'s seat. Your number is ${claim.number}.`,
        host_wait === null
          ? ""
          : " The host is away: another player can take over, or you can start a new table.",
      ],
    };
  }
  for (const { name, number } of hosting?.claims ?? []) {
    yield {
      text: [`Someone with the number ${number} says that they are ${isolated(name)}.`],
      choices: [
        ["Hand the seat back", { type: "hand-back", number, agree: true }],
        ["Refuse", { type: "hand-back", number, agree: false }],
      ],
    };
  }
}
