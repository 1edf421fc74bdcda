// A table's socket, which mends itself.

import { learner } from "../parts/memory.js";
import { Refusal } from "./refusal.js";

const PING_EVERY = 15_000;
const PATIENCE = 6_000;

/** @implements {Connection} */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{resolve(value: unknown): void, reject(refusal: Refusal): void} | null} */
  #asked = null;
  #failures = 0;
  #timer = 0;
  #life = new AbortController();

  /** @param {URL} url @param {string | null} token @param {Listener} on */
  constructor(url, token, on) {
    this.url = url.href.replace(/^http/, "ws");
    this.token = token;
    this.on = on;
    const { signal } = this.#life;
    // A phone that slept, or changed network, holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe(), {
      signal,
    });
    addEventListener("online", () => this.#probe(), { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    this.#open();
  }

  /** @param {Message} message */
  async send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      throw new Refusal({ code: "offline", message: "You are offline just now." });
    }
    this.#socket.send(JSON.stringify(message));
    this.#after(PATIENCE, () => this.#probe());
    await new Promise((resolve, reject) => {
      this.#asked = { resolve, reject };
    });
  }

  stop() {
    this.#life.abort();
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
    const asked = this.#asked;
    this.#asked = null;
    if (message.type === "error") (asked?.reject ?? this.on.error)(new Refusal(message));
    else asked?.resolve(null);
    if (message.type !== "update") return;
    this.#failures = 0;
    this.on.online(true);
    this.on.update(message);
  }

  #probe() {
    if (this.#life.signal.aborted) return;
    if (!this.#socket) {
      this.#open();
    } else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#after(PATIENCE, () => this.#lost());
    }
  }

  #lost() {
    if (this.#life.signal.aborted) return;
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
