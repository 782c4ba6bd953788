// All that the page knows. Change it through `change`, which saves what must outlive the page and redraws.

import { redraw } from "../dom.mjs";
import { randomHex, recall, remember } from "../memory.mjs";

export const settings = recall("settings", {
  name: "",
  portrait: null,
  language: "",
  calm: false,
  buzz: true,
  showTips: true,
  tips: [], // already learned
});

export const state = {
  greeting: null,
  ticket: null, // this table's secret, unanswered requests and unsent words
  code: "",
  askCode: false,
  knocking: false, // the player has asked to come in
  linked: false,
  lostAt: 0,
  lostBecause: "",
  parted: "", // why the host turned this page away
  pass: "",
  view: null,
  viewAt: 0,
  story: blankStory(),
  decks: new Map(),
  tab: "table",
  sheet: null,
  toast: "",
  moment: null,
  mission: null, // while the Dark Lord is typing it
};

export function blankStory() {
  return { you: "", n: 0, entries: [], players: new Map(), decks: new Map(), applause: new Map() };
}

export function openTicket(table) {
  state.ticket = recall(`table/${table}`, {
    table,
    secret: randomHex(24),
    admitted: false,
    left: false,
    unanswered: [],
    post: "",
    aside: "", // what goes with a blame or a glare
    chat: "",
    chatRead: 0,
    cards: [], // waiting for the post,
    cardsAt: 0, // since this entry
    hidden: false,
  });
}

export function change(changes) {
  Object.assign(state, changes);
  redraw();
}

export function changeTicket(changes) {
  remember(`table/${state.ticket.table}`, Object.assign(state.ticket, changes));
  redraw();
}

export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  redraw();
}

const timers = {};

/** Sets one field of the state for a while. */
export function flash(name, value, seconds) {
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => change({ [name]: null }), seconds * 1000);
  change({ [name]: value });
}

export function toast(text) {
  flash("toast", text, 3 + text.length / 20);
}
