// The page's handle on the lobby's worker. What is asked before Python is ready waits its turn.

import { recall } from "../parts/memory.js";
import { saveFile } from "../parts/saving.js";
import { Refusal } from "../transport/refusal.js";

class Engine extends EventTarget {
  /** A `change` event tells of each new one. @type {Condition} */
  condition = { kind: "loading", loaded: 0, total: 0 };
  /** @type {Worker | null} */
  #worker = null;
  /** Who waits for each reply, and who listens on each line. @type {Map<number, Function>} */
  #listeners = new Map();
  #lastNumber = 0;

  constructor() {
    super();
    try {
      this.#worker = new Worker(new URL("workers/lobby.js", import.meta.url), { type: "module" });
    } catch (error) {
      this.#become({ kind: "broken", cause: "browser", detail: String(error) });
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#heard(data);
    // Only a script that did not arrive fails with no message.
    this.#worker.onerror = ({ message }) =>
      this.#become({ kind: "broken", cause: message ? "browser" : "download", detail: message });
    this.#post({ kind: "start", currency: recall("currency") ?? "" });
  }

  /** Whether the page has asked for something that has not come yet. */
  get isAwaited() {
    return this.#listeners.size > 0;
  }

  /**
   * Call a route: a POST if there is a body. Rejects with a Refusal.
   * @param {string} path @param {Uint8Array} [body]
   */
  async call(path, body) {
    const id = ++this.#lastNumber;
    /** @type {Reply} */
    const reply = await new Promise((resolve) => {
      this.#listen(id, resolve);
      const asked = { method: body ? "POST" : "GET", path, token: "" };
      this.#post({ kind: "call", id, ...asked, body: body ?? new Uint8Array() });
    });
    this.#listeners.delete(id);
    if (reply.status >= 400) throw new Refusal(jsonOf(reply));
    return reply;
  }

  /** @param {string} code @param {object} hello @param {(message: any) => void} hear */
  open(code, hello, hear) {
    const line = ++this.#lastNumber;
    this.#listen(line, hear);
    this.#post({ kind: "open", line, code, hello: JSON.stringify(hello) });
    return {
      /** @param {object} message */
      say: (message) => this.#post({ kind: "say", line, text: JSON.stringify(message) }),
      close: () => {
        this.#listeners.delete(line);
        this.#post({ kind: "close", line });
      },
    };
  }

  /** Try again to save, or go on without. @param {boolean} isWanted */
  save(isWanted) {
    this.#post({ kind: "save", isWanted });
  }

  /** For good: only loading the page again starts another. */
  stop() {
    this.#worker?.terminate();
  }

  /** @param {number} number @param {Function} listener */
  #listen(number, listener) {
    this.#listeners.set(number, listener);
    if (this.condition.kind === "loading") this.#become(this.condition);
  }

  /** @param {ToWorker} letter */
  #post(letter) {
    this.#worker?.postMessage(letter);
  }

  /** @param {Answer | Condition} letter */
  #heard(letter) {
    if (letter.kind === "reply") this.#listeners.get(letter.id)?.(letter);
    else if (letter.kind === "heard") this.#listeners.get(letter.line)?.(JSON.parse(letter.text));
    else this.#become(letter);
  }

  /** @param {Condition} condition */
  #become(condition) {
    // The download goes on while a fault waits for its answer, and must not hide it.
    if (condition.kind === "loading" && this.condition.kind !== "loading") return;
    if (condition.kind === "displaced" || condition.kind === "broken") this.stop();
    this.condition = condition;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();

/** @param {Reply} reply */
const jsonOf = (reply) => JSON.parse(new TextDecoder().decode(reply.body));

/** @param {string} path @param {RequestOptions} [options] @returns {Promise<any>} */
export async function request(path, { body } = {}) {
  const bytes = body instanceof Uint8Array ? body : body && encoded(body);
  return jsonOf(await engine.call(path, bytes));
}

/** @param {object} body */
const encoded = (body) => new TextEncoder().encode(JSON.stringify(body));

/** Save what a route answers, as an ordinary download. @param {string} path */
export async function download(path) {
  const { body, mediaType, filename = "" } = await engine.call(path);
  saveFile(new Blob([body], { type: mediaType }), filename);
}
