// What the browser remembers. Where it will not (private mode, a full disk), play goes on until the page closes.

const VERSION = "v1";
const unsaved = new Map();

/** @type {<T>(name: string, blank: T) => Pick<T, keyof T>} */
export function recall(name, blank) {
  let saved = unsaved.get(name);
  try {
    saved = saved ?? JSON.parse(localStorage.getItem(`${VERSION}/${name}`));
  } catch (error) {
    console.info("Nothing could be recalled", error);
  }
  return Object.assign(blank, saved);
}

export function remember(name, value) {
  try {
    localStorage.setItem(`${VERSION}/${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch (error) {
    if (!unsaved.has(name)) console.info("Nothing can be remembered", error);
    unsaved.set(name, value);
  }
}

/** `crypto.randomUUID` needs HTTPS, and this does not. */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");
}
