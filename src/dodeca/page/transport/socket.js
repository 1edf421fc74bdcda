// All talk with the server: requests, and a table's socket that mends itself.

import { learner, recall } from "./memory.js";

export const root = new URL("../", import.meta.url);

const PING_EVERY = 15_000;
const PATIENCE = 6_000;

export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** A table's code, however it was typed. @param {string} text */
export const asCode = (text) =>
  text
    .normalize("NFKC")
    .replace(/[^\p{L}\d]/gu, "")
    .toUpperCase();

/** @param {string} code */
export const tokenFor = (code) => recall(`token.${code}`);

/** @param {string} path @param {{body?: object, token?: string | null}} [options] */
export async function request(path, { body, token } = {}) {
  let response;
  let answer;
  try {
    response = await fetch(new URL(`api/${path}`, root), {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
    answer = await response.json();
  } catch {
    throw new Refusal({ code: "offline", message: "The server cannot be reached. Try again." });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @param {string} code @param {string} path */
export const fromTable = (code, path) =>
  request(`tables/${code}/${path}`, { token: tokenFor(code) });

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #stopped = false;

  /**
   * @param {string} code
   * @param {string | null} token
   * @param {{update(update: Update): void, error(error: Refusal): void, online(is: boolean): void}} on
   */
  constructor(code, token, on) {
    this.url = new URL(`api/tables/${encodeURIComponent(code)}/live`, root);
    this.url.protocol = root.protocol.replace("http", "ws");
    this.token = token;
    this.on = on;
    // A phone that slept, or changed network, holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    addEventListener("online", () => this.#probe());
    addEventListener("offline", () => this.#lost());
    this.#open();
  }

  /** @type {Send} */
  send = (message) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.on.error(new Refusal({ code: "offline", message: "You are offline just now." }));
      return;
    }
    this.#socket.send(JSON.stringify(message));
    this.#after(PATIENCE, () => this.#probe());
  };

  stop() {
    this.#stopped = true;
    this.#drop();
  }

  #open() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: this.token, learner: learner() }));
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#after(PATIENCE, () => this.#lost());
  }

  /** @param {Update | {type: "pong"} | {type: "error", code: string, message: string}} message */
  #heard(message) {
    this.#after(PING_EVERY, () => this.#probe());
    if (message.type === "error") this.on.error(new Refusal(message));
    if (message.type !== "update") return;
    this.#failures = 0;
    this.on.online(true);
    this.on.update(message);
  }

  #probe() {
    if (this.#stopped) return;
    if (!this.#socket) {
      this.#open();
    } else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#after(PATIENCE, () => this.#lost());
    }
  }

  #lost() {
    if (this.#stopped) return;
    this.#drop();
    this.on.online(false);
    const wait = Math.min(300 * 2 ** this.#failures++, 3_000);
    this.#after(wait * (0.5 + Math.random()), () => this.#open());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  /** @param {number} milliseconds @param {() => void} then */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
