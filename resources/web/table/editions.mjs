// Which stories to fetch, and when.

const FIRST_SECONDS = 0.3;
const SEAT_SECONDS = 0.15; // between one phone's request and the next one's
const AGAIN_SECONDS = 3; // applause comes in bursts
const BYTES_A_SECOND = 500e3; // that fetching a story again may take from the Wi-Fi
const LONGEST_SECONDS = 60;

/** @typedef {Omit<import("./shelf.mjs").Label, "size">} Edition */

export function isCurrent(/** @type {Edition} */ kept, /** @type {Edition} */ wanted) {
  return Boolean(kept) && kept.edition >= wanted.edition && kept.language === wanted.language;
}

/** A round in play changes with each move, so it waits for the table to close, unless its copy has a false ending. */
export function isDue(/** @type {Edition} */ kept, /** @type {Edition} */ wanted, closing) {
  return !isCurrent(kept, wanted) && (wanted.finished || closing || Boolean(kept?.finished));
}

/** `place` is among the phones at the table. A copy that lacks only applause is in no hurry. */
export function secondsToWait(/** @type {Edition & {size: number}} */ kept, /** @type {Edition} */ wanted, place, failures) {
  const willDo = kept?.finished && wanted.finished && kept.language === wanted.language;
  const again = willDo ? AGAIN_SECONDS + kept.size / BYTES_A_SECOND : 0;
  return Math.min(FIRST_SECONDS + again + 2 ** failures - 1, LONGEST_SECONDS) + place * SEAT_SECONDS;
}
