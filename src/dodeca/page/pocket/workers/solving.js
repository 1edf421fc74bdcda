// The lobby's handle on the solver's worker.

const HEAD_START = 300; // milliseconds for the first screen to be drawn, on a phone with few cores

export class Solver {
  /** @type {Worker | null} */
  #worker = null;
  #turn = new Promise((resolve) => setTimeout(resolve, HEAD_START)).then(() => this.#start());

  /**
   * Python sends one pickled job at a time. A worker that fails is replaced for the next job.
   * @param {Uint8Array} job @returns {Promise<Uint8Array>}
   */
  solve = async (job) => {
    await this.#turn;
    return new Promise((resolve, reject) => {
      const worker = this.#start();
      const fail = (/** @type {string} */ reason) => {
        worker.terminate();
        this.#worker = null;
        reject(new Error(reason));
      };
      worker.onmessage = ({ data }) => (data.outcome ? resolve(data.outcome) : fail(data.failure));
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? "the solver could not be loaded");
      };
      worker.postMessage(job);
    });
  };

  #start() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("solver.js", import.meta.url), { type: "module" });
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#worker = null;
      };
    }
    return this.#worker;
  }
}
