// The front page, which is also where a shared link asks for a name.

import { asCode, Refusal, request, root, tokenFor } from "./connection.js";
import { Tray } from "./dice.js";
import { $, make, showScreen } from "./dom.js";
import { recall, remember } from "./memory.js";
import { showReport } from "./reports.js";
import { showTable } from "./table.js";

/** @param {string} [invitedTo] */
export function showFront(invitedTo = "") {
  showScreen("front");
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
    attempt(() => request(`${table()}/seats`, asKnown()));
  };
  name.oninput = () => remember("name", name.value.trim());
  $("#rules").onclick = () => showReport("Rules", request("rules"));
  $("#watch").onclick = () => location.assign(`t/${invitedTo}?watch`);

  if (invitedTo) {
    $("#quick").hidden = $("#create").hidden = true;
    $("#watch").hidden = false;
    $("#join").className = "primary";
    $(".motto").textContent = `You are invited to table ${invitedTo}.`;
    name.focus();
  }
  const last = recall("table");
  if (last && tokenFor(last) && !invitedTo) {
    $(".motto").replaceChildren(make("a", { href: `t/${last}` }, `Go back to table ${last}`));
  }
  $("#problem").textContent = recall("notice");
  remember("notice", null);
}

export async function startTutorial() {
  history.replaceState(null, "", root);
  showFront();
  await attempt(() => request("tutorial", { body: {} }));
}

/** @param {HTMLInputElement} input @param {string} what */
function needed(input, what) {
  if (input.value.trim()) return input.value;
  input.focus();
  throw new Refusal({ code: "missing", message: `Type ${what} first.` });
}

let waiting = false;

/** @param {() => Promise<{code: string, token: string}>} ask */
async function attempt(ask) {
  if (waiting) return;
  waiting = true;
  try {
    enter(await ask());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    $("#problem").textContent = error.message;
    $("#claim").hidden = !["name-taken", "locked"].includes(error.code);
  } finally {
    waiting = false;
  }
}

/** @param {{code: string, token: string}} seat */
function enter({ code, token }) {
  remember(`token.${code}`, token);
  const address = new URL(`t/${code}`, root);
  if (address.href !== location.href) history.pushState(null, "", address);
  showTable(code);
}
