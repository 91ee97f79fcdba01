// Runs the engine's tasks in workers. One is always kept spare, so that a new task never waits for
// a cancelled one to stop.

/** @import { Reports, Task } from "../pkg/studio.js" */
/** @import { Order, Reply } from "./worker.js" */
/** @typedef {{ task: Task, signal: AbortSignal, report: (report: any) => void, end: (error?: string) => void }} Job */

/** A worker that takes longer over a cancel is deep in one search, and is ended instead. */
const GRACE_MILLISECONDS = 100;
const MOST_IDLE = 3;

/** @type {WebAssembly.Module} */
let module;
/** @type {Job[]} */
let waiting = [];
/** @type {((job: Job) => void)[]} for each idle worker, the way to give it a job */
const idle = [];
let isOneStarting = false;

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Job | undefined} */
  let job;
  let deadline = 0;
  /** @param {Order} order */
  const send = (order) => worker.postMessage(order);
  const cancel = () => {
    send("cancel");
    deadline = setTimeout(() => {
      worker.onmessage = null;
      worker.terminate();
    }, GRACE_MILLISECONDS);
  };
  /** @param {Job} next */
  const take = (next) => {
    job = next;
    job.signal.addEventListener("abort", cancel);
    send({ task: job.task });
  };
  /** @param {string} error */
  const fail = (error) => {
    worker.terminate();
    if (!job) isOneStarting = false;
    for (const failed of job ? [job] : waiting.splice(0)) failed.end(error);
  };
  worker.onerror = () => fail("the search's script did not load");
  worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
    if ("broken" in data) return fail(data.broken);
    if ("report" in data) return job?.signal.aborted || job?.report(data.report);
    clearTimeout(deadline);
    if (!job) isOneStarting = false;
    job?.signal.removeEventListener("abort", cancel);
    job?.end(data.error);
    if (idle.length < MOST_IDLE) idle.push(take);
    else worker.terminate();
    dispatch();
  };
  isOneStarting = true;
  send({ module });
}

function dispatch() {
  waiting = waiting.filter(({ signal }) => !signal.aborted);
  for (const job of waiting.splice(0, idle.length)) idle.pop()?.(job);
  if (idle.length === 0 && !isOneStarting) hire();
}

/** @param {WebAssembly.Module} compiled which every worker shares */
export function start(compiled) {
  module = compiled;
  dispatch();
}

/** A run of tasks, of which each cancels the one before. */
export class Lane {
  #control = new AbortController();

  /**
   * @template {Task} T
   * @param {T} task
   * @param {(report: Reports[T["task"]]) => void} [onReport] never called after a cancel
   * @returns {Promise<Reports[T["task"]] | undefined>} the last report, or nothing if it is cancelled
   */
  run(task, onReport) {
    this.cancel();
    const { signal } = (this.#control = new AbortController());
    return new Promise((resolve, reject) => {
      /** @type {Reports[T["task"]] | undefined} */
      let last;
      signal.addEventListener("abort", () => resolve(undefined));
      waiting.push({
        task,
        signal,
        report: (report) => {
          last = report;
          onReport?.(report);
        },
        end: (error) => (error === undefined ? resolve(last) : reject(new Error(error))),
      });
      dispatch();
    });
  }

  cancel() {
    this.#control.abort();
  }
}
