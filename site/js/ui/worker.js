// Both ends of a worker whose functions a page calls by name, so that long work never freezes the page.

/** @typedef {Record<string, (...values: any[]) => unknown>} Jobs */

/** In the worker. @param {Jobs} jobs */
export function serve(jobs) {
  onmessage = async ({ data: { job, values }, ports: [port] }) => {
    try {
      port.postMessage({ value: await jobs[job](...values) });
    } catch (error) {
      port.postMessage({ error: `${error}` });
    }
  };
}

/**
 * In the page. A call fails if the job throws or the worker can't be had, and never settles once it is stopped.
 * @template {Jobs} Served
 */
export class Helper {
  #worker;
  /** @type {Promise<never>} */
  #failure;
  #isStopped = false;

  /** @param {URL} script */
  constructor(script) {
    // Firefox before 114 ignores the type, and runs a bundle all the same. It is for a site's own, unbundled modules.
    this.#worker = new Worker(script, { type: "module" });
    this.#failure = new Promise((_, reject) => this.#worker.addEventListener("error", reject));
    this.#failure.catch(() => {});
  }

  /**
   * @template {keyof Served} Name
   * @param {Name} job
   * @param {Parameters<Served[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Served[Name]>>>}
   */
  call(job, ...values) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ job, values }, [port2]);
    const reply = new Promise((resolve, reject) => {
      // A reply may be on its way when the worker is stopped.
      port1.onmessage = ({ data: { value, error } }) => this.#isStopped || (error ? reject(new Error(error)) : resolve(value));
    });
    return Promise.race([reply, this.#failure]).finally(() => port1.close());
  }

  stop() {
    this.#isStopped = true;
    this.#worker.terminate();
  }
}
