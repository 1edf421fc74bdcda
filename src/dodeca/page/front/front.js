// The front page, which is also where a shared link asks for a name.

import { asCode } from "../parts/codes.js";
import { Tray } from "../parts/dice.js";
import { $ } from "../parts/dom.js";
import { recall, remember, tokenFor } from "../parts/memory.js";
import { showReport } from "../parts/reports.js";
import { link, showScreen } from "../parts/screens.js";
import { furnishFront, go, isShared, Refusal, request } from "../transport/index.js";

/** @param {string} [invitedTo] */
export function showFront(invitedTo = "") {
  const left = showScreen("front");
  const attempt = attempts(left);
  const name = /** @type {HTMLInputElement} */ ($("#name"));
  const code = /** @type {HTMLInputElement} */ ($("#code"));
  name.value = recall("name") ?? "";
  code.value = invitedTo;
  new Tray($("canvas")).show(
    { count: 2, sides: 20, faces: [20, 12], typed: false, fresh: true },
    true,
  );

  const table = () => `tables/${asCode(needed(code, "the table's code")) || "-"}`;
  const named = () => ({ name: needed(name, "your name") });
  $("#quick").onclick = () =>
    attempt(() => {
      const alone = { bots: 2, start: true, locked: !name.value.trim() };
      return request("tables", { body: { name: name.value.trim() || "You", ...alone } });
    });
  $("#create").onclick = () => attempt(() => request("tables", { body: named() }));
  // A browser that the table already knows keeps its one token, for all of its seats.
  const asKnown = () => ({ body: named(), token: tokenFor(asCode(code.value)) });
  $("#claim").onclick = () => attempt(() => request(`${table()}/claims`, asKnown()));
  $("form").onsubmit = (event) => {
    event.preventDefault();
    if (isShared) attempt(() => request(`${table()}/seats`, asKnown()));
    else $("#create").click();
  };
  name.oninput = () => remember("name", name.value.trim());
  $("#rules").onclick = () => showReport("Rules", request("rules"));
  $("#watch").onclick = () => go({ screen: "table", code: invitedTo, purpose: "watch" });
  $("#joining").hidden = !isShared;

  if (invitedTo) {
    $("#quick").hidden = $("#create").hidden = true;
    $("#watch").hidden = false;
    $("#join").className = "primary";
    $(".motto").textContent = `You are invited to table ${invitedTo}.`;
    name.focus();
  }
  const last = recall("table");
  if (last && (tokenFor(last) || !isShared) && !invitedTo) {
    const words = isShared ? `Go back to table ${last}` : "Go back to your game";
    $(".motto").replaceChildren(link(words, { screen: "table", code: last }));
  }
  $("#problem").textContent = recall("notice");
  remember("notice", null);
  furnishFront?.($("main"), left);
  return attempt;
}

/** The front page stays in sight until the tutorial's table is ready, and says so if it fails. */
export function startTutorial() {
  const attempt = showFront();
  attempt(() => request("tutorial", { body: {} }), { replace: true });
}

/** @param {HTMLInputElement} input @param {string} what */
function needed(input, what) {
  if (input.value.trim()) return input.value;
  input.focus();
  throw new Refusal({ code: "missing", message: `Type ${what} first.` });
}

/** Asks for one seat at a time, and goes to its table. @param {AbortSignal} left */
function attempts(left) {
  let isWaiting = false;
  /** @param {() => Promise<{code: string, token: string}>} ask */
  return async (ask, { replace = false } = {}) => {
    if (isWaiting) return;
    isWaiting = true;
    try {
      const { code, token } = await ask();
      if (isShared) remember(`token.${code}`, token);
      if (!left.aborted) go({ screen: "table", code }, { replace });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (left.aborted) return;
      $("#problem").textContent = error.message;
      $("#claim").hidden = !["name-taken", "locked"].includes(error.code);
    } finally {
      isWaiting = false;
    }
  };
}
