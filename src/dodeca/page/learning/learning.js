// The practice and progress pages.

import { Refusal, request, root } from "./connection.js";
import { $, button, fill, make, showScreen } from "./dom.js";
import { answerPad } from "./keypads.js";
import { learner } from "./memory.js";
import { drawSections } from "./reports.js";

export function showPractice() {
  showScreen("learning");
  document.title = "Practice · Double Dodecahedron";
  const score = make("p", { className: "score" });
  const clock = make("p", { role: "timer" });
  const pad = make("div");
  const problem = make("p", { className: "problem", role: "alert" });
  const spoken = make("div", { className: "unseen", role: "log" });
  const sprint = button("Two-minute sprint", () => ask("practice", { sprint: true }), "wide");
  fill($("main"), score, clock, pad, problem, sprint, spoken);
  let timer = 0;
  let isWaiting = false;

  /** @param {string} path @param {object} body */
  async function ask(path, body) {
    if (isWaiting) return;
    isWaiting = true;
    try {
      draw(await request(path, { body, token: learner() }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      if (error.code === "no-practice") setTimeout(() => ask("practice", {}));
    } finally {
      isWaiting = false;
    }
  }

  /** @param {PracticeState} state */
  function draw({ question, level, result, seconds_left: left }) {
    const answer = (/** @type {string} */ text) => ask("practice/answer", { text });
    problem.textContent = clock.textContent = "";
    score.textContent = question ? `Level ${level} · ${result}` : "";
    sprint.hidden = !!question && left !== null;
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
    if (!question || left === null) return;
    const end = performance.now() + left * 1000;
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

export async function showProgress() {
  showScreen("learning");
  document.title = "Progress · Double Dodecahedron";
  $("#title").textContent = "Progress";
  Object.assign($("#other"), { href: new URL("practice", root), textContent: "Practice" });
  try {
    const { sections } = await request("progress", { token: learner() });
    sections[0].title = "";
    fill(
      $("main"),
      ...drawSections(sections, "h2"),
      make("small", {}, "Only this browser can see this."),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill($("main"), error.message);
  }
}
