// All that the page knows. Change it through `change`, which saves what must outlive the page and redraws.

import { redraw } from "../dom.mjs";
import { randomHex, recall, remember } from "../memory.mjs";

export const settings = recall("settings", {
  name: "",
  portrait: null,
  language: "",
  calm: false,
  buzz: true,
  chime: true,
  awake: true,
  quill: false, // a text box at a spoken table
  showTips: true,
  tips: [], // already learned
});

/** @type {<T>(literal: T) => Pick<T, keyof T>} Else `deno check` lets any field of a literal be read. */
const closed = Object.seal;

export const state = closed({
  greeting: /** @type {Wire.Reply<"greeting">} */ (null),
  ticket: /** @type {ReturnType<typeof recallTicket>} */ (null),
  code: "",
  askCode: false,
  knocking: false, // the player has asked to come in
  linked: false,
  lostFor: 0, // seconds of trying to reach the host, in sight of the player
  lostBecause: "", // empty unless it is trying
  socketBlocked: false, // the host's pages come, and its socket has never opened
  parted: "", // why the host turned this page away
  pass: "",
  view: /** @type {Wire.View} */ (null),
  viewAt: 0,
  story: blankStory(),
  decks: /** @type {Map<string, Wire.Card[]>} */ (new Map()),
  tab: "table",
  sheet: null,
  toast: "",
  moment: null,
  reveal: /** @type {{key: number, card: string, goblin: string, turned: boolean}} */ (null), // a pardon's card
  dragged: /** @type {import("../parts/drag.mjs").Dragged} */ (null),
  mission: null, // while the Dark Lord is typing it
});

export function blankStory() {
  const entries = /** @type {Wire.Entry[]} */ ([]);
  const rounds = /** @type {Map<number, Wire.Entry>} */ (new Map()); // the first entry of each
  const finales = /** @type {Map<number, Wire.Finale>} */ (new Map());
  const [players, decks, applause] = [new Map(), new Map(), new Map()];
  const revised = /** @type {Map<number, number>} */ (new Map()); // by round: the entry that last hid a post of it
  return closed({ you: "", n: 0, entries, rounds, finales, players, decks, applause, revised, hidden: new Set() });
}

/** This table's secret, unanswered requests and unsent words. */
export function recallTicket(table) {
  const ticket = recall(`table/${table}`, {
    table,
    secret: randomHex(24),
    admitted: false,
    left: false,
    unanswered: /** @type {{message: Wire.ToHost, spends: object}[]} */ ([]),
    drafts: {}, // see drafts.mjs
    chatRead: 0,
    storyRead: 0,
    reading: 0, // this round's finale
    met: null, // the latest verdict that the reader has been shown
    cards: [], // waiting for the post,
    cardsAt: 0, // since this entry
    hidden: false,
  });
  // The first release kept three strings, and did not note what they were for.
  for (const key of ["post", "aside", "chat"]) {
    if (ticket[key]) ticket.drafts[key] = { text: ticket[key], styles: "" };
    delete ticket[key];
  }
  return ticket;
}

export function change(/** @type {Partial<typeof state>} */ changes) {
  Object.assign(state, changes);
  redraw();
}

export function changeTicket(/** @type {Partial<typeof state.ticket>} */ changes) {
  remember(`table/${state.ticket.table}`, Object.assign(state.ticket, changes));
  redraw();
}

export function changeSettings(/** @type {Partial<typeof settings>} */ changes) {
  remember("settings", Object.assign(settings, changes));
  redraw();
}

const timers = {};

/** Sets one field of the state for a while. */
export function flash(/** @type {keyof typeof state} */ name, value, seconds) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => change({ [name]: null }), seconds * 1000);
  change({ [name]: value });
}

export function toast(text) {
  flash("toast", text, 3 + text.length / 20);
}
