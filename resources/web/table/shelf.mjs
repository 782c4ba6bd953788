// The stories that this browser keeps. They are too large for localStorage, so they go to IndexedDB.
// Where it will not have them (private mode, a full disk), the latest ones last until the page closes.

const BYTES_IN_MEMORY = 32e6;
const BYTES_KEPT = 200e6;
const STORES = ["labels", "files"];

/**
 * @typedef {object} Label
 * @property {string} key
 * @property {number} round
 * @property {number} at When the round began.
 * @property {{[language: string]: string}} mission
 * @property {number} edition
 * @property {boolean} finished
 * @property {string} language
 * @property {number} size
 */

export const labels = /** @type {Map<string, Label>} */ (new Map());
const files = /** @type {Map<string, ArrayBuffer>} */ (new Map()); // not Blobs, which Safari fails to store
const written = new Set();

/** The oldest, which do not fit. The newest always stays. */
export function overflow(/** @type {Label[]} */ all, bytes) {
  let total = 0;
  return [...all].sort((a, b) => b.at - a.at).filter((label, index) => (total += label.size) > bytes && index > 0);
}

/** It opens the database each time: iOS drops the connection of a page that has slept. */
function inDatabase(/** @type {IDBTransactionMode} */ mode, /** @type {(...stores: IDBObjectStore[]) => any} */ work) {
  const opened = new Promise((resolve, reject) => {
    const opening = indexedDB.open("stories", 1);
    opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transact = (/** @type {IDBDatabase} */ database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(STORES, mode);
      const request = work(...STORES.map((name) => transaction.objectStore(name)));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  return opened.then(transact).catch((error) => console.info("Stories cannot be kept", error));
}

export function openShelf() {
  return inDatabase("readonly", (store) => store.getAll()).then((found = []) => {
    for (const label of found.filter(({ key }) => !labels.has(key))) {
      labels.set(label.key, label);
      written.add(label.key);
    }
  });
}

export function keep(/** @type {Label} */ label, /** @type {ArrayBuffer} */ file) {
  const { key } = label;
  labels.set(key, label);
  files.set(key, file);
  written.delete(key);
  const dropped = overflow([...labels.values()], BYTES_KEPT).map((old) => old.key);
  dropped.forEach((old) => [labels, files, written].forEach((place) => place.delete(old)));
  const write = (/** @type {IDBObjectStore} */ labelStore, /** @type {IDBObjectStore} */ fileStore) => {
    labelStore.put(label, key);
    const request = fileStore.put(file, key);
    dropped.forEach((old) => [labelStore, fileStore].forEach((store) => store.delete(old)));
    return request;
  };
  return inDatabase("readwrite", write).then((done) => {
    if (done && labels.get(key) === label) written.add(key);
    for (const old of overflow([...files.keys()].map((held) => labels.get(held)), BYTES_IN_MEMORY)) {
      if (old.key === key) continue; // somebody may be waiting for it
      files.delete(old.key);
      if (!written.has(old.key)) labels.delete(old.key);
    }
  });
}

/** @returns {Promise<ArrayBuffer | undefined>} */
export function fileOf(key) {
  return files.has(key) ? Promise.resolve(files.get(key)) : inDatabase("readonly", (_, store) => store.get(key));
}
