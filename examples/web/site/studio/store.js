// The packs that the browser keeps. They are in IndexedDB, as one can be larger than all of local
// storage, where it would also crowd out the game's progress.

/** @typedef {{ id: string, name: string, levels: number, modified: boolean, time: number }} Entry */

/** The list is apart from the states, so that reading it reads no pack. */
const STORES = ["entries", "states"];

/** @type {IDBDatabase | undefined} */
let database;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function connect() {
  const request = indexedDB.open("blockade.studio");
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  database = await result(request);
}

/** @param {IDBTransactionMode} mode */
function begin(mode) {
  if (!database) throw new Error("storage is blocked");
  return database.transaction(STORES, mode);
}

/**
 * The change is handed to the browser before this returns, so it outlives a page that is closing.
 * @param {(entries: IDBObjectStore, states: IDBObjectStore) => void} work
 */
async function change(work) {
  const transaction = begin("readwrite");
  work(transaction.objectStore("entries"), transaction.objectStore("states"));
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Entry[]>} the newest first */
export async function entries() {
  const all = database ? await result(begin("readonly").objectStore("entries").getAll()) : [];
  return all.sort((first, second) => second.time - first.time);
}

/** @type {(id: string) => Promise<string>} */
export const read = (id) => result(begin("readonly").objectStore("states").get(id));

/** @type {(entry: Entry, state: string) => Promise<void>} */
export const put = (entry, state) =>
  change((entries, states) => {
    entries.put(entry, entry.id);
    states.put(state, entry.id);
  });

/** @param {string} id */
export const remove = (id) => change((...stores) => stores.forEach((store) => store.delete(id)));
