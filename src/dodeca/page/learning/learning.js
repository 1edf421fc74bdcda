// The practice and progress pages.

import { $, button, fill, make } from "../parts/dom.js";
import { answerPad } from "../parts/keypads.js";
import { learner } from "../parts/memory.js";
import { attempt } from "../parts/outcome.js";
import { drawSections } from "../parts/reports.js";
import { link, showScreen } from "../parts/screens.js";
import { Refusal, request } from "../transport/index.js";

export function showPractice() {
  const left = showScreen("learning", "Practice");
  fill($("#other"), link("Progress", { screen: "progress" }));
  const score = make("p", { className: "score" });
  const clock = make("p", { role: "timer" });
  const pad = make("div");
  const problem = make("p", { className: "outcome", role: "alert" });
  const spoken = make("div", { className: "unseen", role: "log" });
  const sprint = button("Two-minute sprint", () => ask("practice", { sprint: true }), "wide");
  fill($("main"), score, clock, pad, problem, sprint, spoken);
  let timer = 0;
  let isWaiting = false;
  left.addEventListener("abort", () => clearInterval(timer));

  /** @param {string} path @param {object} body */
  async function ask(path, body) {
    if (isWaiting) return false;
    isWaiting = true;
    const isDone = await attempt(async () => {
      const state = await request(path, { body, token: learner() }).catch(startAgain);
      if (!left.aborted) draw(state);
    }, left);
    isWaiting = false;
    return isDone;
  }

  /** @param {PracticeState} state */
  function draw({ question, level, result, seconds_left }) {
    const answer = (/** @type {string} */ text) => ask("practice/answer", { text });
    clock.textContent = "";
    score.textContent = question ? `Level ${level} · ${result}` : "";
    sprint.hidden = !!question && seconds_left !== null;
    if (question) fill(pad, answerPad(question, answer));
    else
      fill(
        pad,
        make("p", { className: "question" }, result),
        button("Practise with no clock", () => ask("practice", {}), "primary wide"),
      );
    fill(
      spoken,
      make("p", {}, question ? [...question.feedback, question.text].join(" ") : result),
    );
    /** @type {HTMLElement | null} */ (pad.querySelector("input, button"))?.focus();
    clearInterval(timer);
    if (!question || seconds_left === null) return;
    const end = performance.now() + seconds_left * 1000;
    const tick = () => {
      const seconds = Math.max(Math.ceil((end - performance.now()) / 1000), 0);
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (!seconds) answer("");
    };
    timer = setInterval(tick, 500);
    tick();
  }

  ask("practice", {});
}

/** A server that has restarted has forgotten the sitting. @param {Refusal} refusal */
function startAgain(refusal) {
  if (refusal.code !== "no-practice") throw refusal;
  return request("practice", { body: {}, token: learner() });
}

export async function showProgress() {
  showScreen("learning", "Progress");
  const main = $("main");
  $("#title").textContent = "Progress";
  fill($("#other"), link("Practice", { screen: "practice" }));
  try {
    /** @type {ProgressReply} */
    const { sections } = await request("progress", { token: learner() });
    sections[0].title = "";
    fill(
      main,
      ...drawSections(sections, "h2"),
      make("small", {}, "Only this browser can see this."),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(main, error.message);
  }
}
