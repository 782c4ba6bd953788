// This seat's side of the conversation. It outlives links and reloads: what was not answered is sent again.

import { randomHex } from "../memory.mjs";
import { sentence, words } from "../words.mjs";
import { Link } from "./link.mjs";
import { blankStory, change, changeTicket, openTicket, settings, state, toast } from "./state.mjs";
import { mySeat, withDefaults } from "./view.mjs";

const PROTOCOL = 1;
const RETRY_SECONDS = [0.2, 0.5, 1, 2, 3];

let link = null;
let retry = 0;
let failures = 0;
let live = false; // history has been caught up on
let watch = false;
let arriving = [];
let tell = () => {};

/** `listener(entries, viewBefore, live)` hears of each new view. */
export function attend(listener) {
  tell = listener;
  connect();
}

/** Come in, or come back after being turned away. */
export function knock(onlyToWatch = watch) {
  watch = onlyToWatch;
  if (state.ticket?.left) changeTicket({ left: false });
  change({ knocking: true, parted: "" });
  connect();
}

/** The screen is on again, or the network is back. */
export function wake() {
  if (document.hidden || state.parted) return;
  if (state.linked) link.probe();
  else if (state.view || state.knocking || !state.greeting) connect();
}

/** `spends` has the ticket's fields that went into the request: they are cleared once the host has taken it. */
export function ask(request, spends = {}) {
  const message = Object.assign({ id: randomHex(8) }, request);
  if (new Blob([JSON.stringify(message)]).size > words.limits.BYTES_TO_HOST) {
    toast(sentence("message_too_large"));
    return;
  }
  changeTicket({ unanswered: [...state.ticket.unanswered, { message, spends }] });
  if (state.linked) link.send(message);
}

export function awaiting(type) {
  return state.ticket.unanswered.some((waiting) => waiting.message.type === type);
}

export function sendDraft(draft) {
  if (state.linked) link.sendDraft(draft);
}

function hangUp() {
  clearTimeout(retry);
  link?.close();
  link = null;
  change({ linked: false });
}

function connect() {
  hangUp();
  link = new Link(hear, () => part(state.view ? "link_lost" : "no_answer"));
}

function part(why) {
  hangUp();
  if (!words.passing.includes(why) || (why === "full" && !state.ticket.admitted)) {
    if (why === "wrong_code") changeTicket({ admitted: false });
    change({ parted: why, knocking: false, lostAt: 0, sheet: null, askCode: state.askCode || why === "wrong_code" });
    return;
  }
  change({ lostAt: state.lostAt || Date.now(), lostBecause: why });
  // A hidden page waits until it is seen: it might take the seat from a newer tab.
  retry = setTimeout(wake, RETRY_SECONDS[Math.min(failures++, RETRY_SECONDS.length - 1)] * 1000);
}

function hear(message) {
  switch (message.type) {
    case "greeting":
      return introduce(message);
    case "welcome":
      return settleIn(message);
    case "cards":
      return collect(message);
    case "update":
      return read(message);
    case "writes":
      return showWriting(message.writing);
    case "refused":
      return answered(message.id, message.why);
    case "farewell":
      return part(message.why);
    default:
      return undefined;
  }
}

function introduce(greeting) {
  if (state.greeting && state.greeting.table !== greeting.table) {
    change({ view: null, story: blankStory(), sheet: null, knocking: false });
  }
  openTicket(greeting.table);
  change({ greeting, lostAt: state.view ? state.lostAt : 0 });
  if (state.ticket.left || !(state.ticket.admitted || state.knocking)) {
    // The host does not wait while somebody picks a portrait.
    hangUp();
    return;
  }
  changeTicket({}); // the secret is saved before the host knows it
  link.send({
    type: "hello",
    protocol: PROTOCOL,
    secret: state.ticket.secret,
    name: settings.name,
    portrait: settings.portrait,
    code: state.code,
    watch,
    phone: true,
    you: state.story.you,
    since: state.story.n,
    decks: [...state.decks.keys()].slice(-64),
  });
}

function settleIn(welcome) {
  if (!welcome.since) change({ story: blankStory(), view: null, sheet: null });
  state.story.you = welcome.you;
  if (!state.linked) {
    state.ticket.unanswered.forEach((waiting) => link.send(waiting.message));
    link.beat();
  }
  live = false;
  failures = 0;
  changeTicket({ admitted: true });
  change({ linked: true, knocking: false, lostAt: 0, pass: welcome.pass ?? "" });
}

function collect(piece) {
  arriving = [...arriving.slice(0, piece.start), ...piece.cards];
  if (arriving.length >= piece.total) state.decks.set(piece.deck, arriving);
}

function read(update) {
  const story = state.story;
  const entries = (update.entries ?? []).filter((entry) => entry.n > story.n);
  for (const entry of entries) {
    const event = entry.events[0];
    story.n = entry.n;
    story.entries.push(entry);
    if (event.player) story.players.set(event.player.id, event.player);
    if (event.setup) story.decks.set(entry.round, event.setup.deck);
    if (event.post) story.applause.set(event.post, [...(story.applause.get(event.post) ?? []), event.by]);
  }
  // Answers first, so that a player's own post is cleared away before the table changes.
  (update.done ?? []).forEach((id) => answered(id));
  if (update.view && state.linked) {
    const before = state.view;
    change({ view: withDefaults(update.view), viewAt: Date.now() });
    tell(entries, before, live);
    live = true;
  }
}

function showWriting(writing) {
  if (!state.view) return;
  const others = state.view.writing.filter((other) => other.player !== writing.player);
  state.view.writing = writing.count || writing.text || writing.hidden ? [...others, writing] : others;
  change({});
}

function answered(id, why) {
  const ticket = state.ticket;
  const waiting = ticket.unanswered.find((other) => other.message.id === id);
  if (!waiting) return;
  changeTicket({ unanswered: ticket.unanswered.filter((other) => other !== waiting) });
  if (why) {
    toast(sentence(why));
    return;
  }
  for (const [field, spent] of Object.entries(waiting.spends)) {
    // Words typed since then stay.
    if (field === "cards") changeTicket({ cards: [] });
    else if (ticket[field].startsWith(spent)) changeTicket({ [field]: ticket[field].slice(spent.length) });
  }
  if (state.sheet?.answers === id) change({ sheet: null });
  if (waiting.message.type === "leave") {
    // A seat waits for its owner. One who only watched may come back as a player.
    changeTicket(mySeat().player.watching ? { admitted: false, secret: randomHex(24) } : { left: true });
    hangUp();
    change({ view: null, story: blankStory(), sheet: null });
  }
}
