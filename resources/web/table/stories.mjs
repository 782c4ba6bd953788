// Brings each round's story home before anybody asks for it: by then the host may have gone.

import { redraw } from "../dom.mjs";
import { qsTr, words } from "../words.mjs";
import { isCurrent, isDue, secondsToWait } from "./editions.mjs";
import { fileOf, keep, labels, openShelf } from "./shelf.mjs";
import { state, toast } from "./state.mjs";

const PATIENCE_SECONDS = 6; // for a newer copy than the one at hand
export const WHOLE = 0; // the round that stands for the whole evening
const LAST_TRIES = 3; // at a host that is closing
const LINK_SECONDS = 120; // iOS reads the link only after it has asked whether to download

/** @typedef {import("./editions.mjs").Edition} Edition */

let evening = /** @type {Edition[]} */ ([]); // the latest first
let ready = false;
let place = 0;
let pass = "";
let failures = 0;
let timer = 0;
let hurried = false;
let fetching = /** @type {{done: Promise<void>, abort: AbortController}} */ (null);
const fetched = /** @type {Map<string, Edition>} */ (new Map()); // also those that the shelf had no room for
export const deleted = new Set(); // by the host
export const saving = new Set();

export function startKeeping() {
  openShelf().then(() => {
    ready = true;
    redraw();
  });
}

export function keyOf(round) {
  return `${state.ticket.table}/${round}`;
}

/** This table's rounds and whatever else is on the shelf, the latest first. */
export function stories() {
  const others = [...labels.values()].filter((label) => !evening.some(({ key }) => key === label.key));
  return [...(state.view ? evening : evening.filter(({ key }) => labels.has(key))), ...others].sort((a, b) => b.at - a.at);
}

/** It is fetched unasked only once the evening has been ended. */
function wholeEvening() {
  const edition = Math.max(state.view.ceremony?.n ?? 0, ...evening.map((one) => one.edition));
  const { language } = words;
  const finished = Boolean(state.view.ceremony);
  return { key: keyOf(WHOLE), round: WHOLE, at: evening[0].at + 1, mission: {}, finished, language, edition };
}

function survey() {
  const { rounds, finales, revised, n } = state.story;
  const edition = (/** @type {Wire.Entry} */ { round, at, events }) => {
    const finished = Boolean(finales.get(round)?.summary);
    const { mission } = events[0].setup;
    const { language } = words;
    const changed = finished ? Math.max(finales.get(round).edition, revised.get(round) ?? 0) : n;
    return { key: keyOf(round), round, at, mission, finished, language, edition: changed };
  };
  evening = [...rounds.values()].map(edition).reverse();
  if (evening.length) evening.push(wholeEvening());
  place = state.view.seats.filter((seat) => seat.player.phone).findIndex((seat) => seat.player.id === state.view.you);
}

function isClosing() {
  return state.parted === "closed" && failures < LAST_TRIES;
}

/** A guest who has left keeps their pass, and may have left at the very verdict. */
function mayAsk() {
  return state.linked || isClosing() || (state.ticket?.left && failures < LAST_TRIES);
}

function nextDue() {
  const kept = (key) => labels.get(key) ?? fetched.get(key);
  const wanted = evening.filter((one) => !deleted.has(one.key) && (one.round !== WHOLE || one.finished));
  const due = wanted.filter((one) => isDue(kept(one.key), one, !state.linked));
  return due.find(({ key }) => !kept(key)) ?? due[0];
}

/** After any change of the state. */
export function keepStories() {
  if (state.ticket && !evening[0]?.key.startsWith(state.ticket.table)) evening = [];
  if (state.view && state.linked) survey();
  if (state.linked && (pass !== state.pass || hurried)) failures = 0;
  pass = state.pass;
  if (state.lostBecause) fetching?.abort.abort();
  const hurries = !state.linked && mayAsk();
  if (hurries !== hurried) {
    clearTimeout(timer);
    timer = 0;
    if (hurries) failures = 0; // not on giving up, or it would ask a closed host for ever
  }
  hurried = hurries;
  const due = ready && !timer && !fetching && mayAsk() && nextDue();
  if (!due) return;
  const seconds = hurries ? failures / 2 : secondsToWait(labels.get(due.key), due, Math.max(place, 0), failures);
  timer = setTimeout(() => {
    timer = 0;
    if (!fetching && mayAsk() && nextDue()) bring(nextDue());
  }, seconds * 1000);
}

/** The host makes one story at a time for each player. */
function bring(/** @type {Edition} */ wanted) {
  const abort = new AbortController();
  const take = (/** @type {Response} */ { ok, status }, /** @type {ArrayBuffer} */ file) => {
    failures = ok || status === 404 ? 0 : failures + 1;
    if (status === 404) deleted.add(wanted.key);
    if (!ok) return;
    fetched.set(wanted.key, wanted);
    keep(Object.assign({ size: file.byteLength }, wanted), file).then(redraw);
  };
  const done = fetch(`/story/${wanted.round || "evening"}.html?pass=${pass}&lang=${wanted.language}`, { signal: abort.signal })
    .then((response) => response.arrayBuffer().then((file) => take(response, file)))
    .catch(() => failures++)
    .then(() => {
      fetching = null;
      redraw();
    });
  fetching = { done, abort };
  return done;
}

function freshen(key) {
  const wanted = evening.find((one) => one.key === key);
  if (!wanted || deleted.has(key) || isCurrent(labels.get(key), wanted)) return Promise.resolve();
  if (fetching) return fetching.done.then(() => freshen(key));
  return mayAsk() ? bring(wanted) : Promise.resolve();
}

function fileName(/** @type {Edition} */ { round, at }) {
  const date = new Date(at * 1000).toLocaleDateString("sv"); // year, month, day
  return `yes-dark-lord-${date}-${round || "evening"}.html`;
}

export function download(name, /** @type {ArrayBuffer | Blob} */ file) {
  // As text/html, iOS offers to show it in place of the game, where the page's policy would strip its styles.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_SECONDS * 1000);
}

export function save(key) {
  if (saving.has(key)) return;
  saving.add(key);
  redraw();
  const patience = new Promise((resolve) => labels.has(key) && setTimeout(resolve, PATIENCE_SECONDS * 1000));
  Promise.race([freshen(key), patience])
    .then(() => fileOf(key))
    .then((file) => {
      const [kept, wanted] = [labels.get(key), evening.find((one) => one.key === key)];
      if (file && kept) download(fileName(kept), file);
      else if (deleted.has(key)) toast(qsTr("The host has deleted this story."));
      else toast(qsTr("This story has not reached your phone. Try again when the host is in reach, or ask them for it."));
      if (file && kept && wanted && (kept.language !== wanted.language || (kept.round !== WHOLE && kept.finished !== wanted.finished))) {
        toast(qsTr("This is an earlier copy: the host did not send a newer one."));
      }
      saving.delete(key);
      redraw();
    });
}
