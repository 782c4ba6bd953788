// This seat's side of the conversation. It outlives links and reloads: what was not answered is sent again.

import { redraw } from "../dom.mjs";
import { randomHex } from "../memory.mjs";
import { inLanguage, qsTr, sentence, words } from "../words.mjs";
import { spendDraft } from "./drafts.mjs";
import { spendSketch } from "./sketch.mjs";
import { hostServesPages, Link } from "./link.mjs";
import { readOn } from "./reading.mjs";
import { blankStory, change, changeTicket, recallTicket, settings, state, toast } from "./state.mjs";
import { withDefaults } from "./view.mjs";

const PROTOCOL = 1;
const RETRY_SECONDS = [0.2, 0.5, 1, 2, 3];
const LOOKING_SECONDS = 10; // for a table that has closed: it may be resumed

let link = /** @type {Link} */ (null);
let retry = 0;
let failures = 0;
let looks = 0;
let live = false; // history has been caught up on
let watch = false;
let arriving = [];
let tell = null;
let drift = 0; // of the calendar from `performance.now()`

/** `listener(entries, viewBefore, live)` hears of each new view. */
export function attend(listener) {
  tell = listener;
  connect();
}

/** Come in, or come back after being turned away. */
export function knock(onlyToWatch = watch) {
  watch = onlyToWatch;
  looks = 0;
  change({ knocking: true, parted: isClosed() ? state.parted : "" });
  connect();
}

export function isClosed() {
  return ["closed", "table_gone"].includes(state.parted);
}

/** The screen is on again, or the network is back. */
export function wake() {
  // `performance.now()` may stand still while a phone sleeps. The speaker's clock then needs a fresh view.
  const slept = Date.now() - performance.now() - drift > 2000;
  if (document.hidden || (state.parted && !isClosed())) return;
  if (state.linked && !(slept && state.view?.clock_runs)) link.probe();
  else if (state.view || state.knocking || state.parted || !state.greeting) connect();
}

/** Once a second. Counted and not timed, so that the time a phone slept is not taken for trying. */
export function tick() {
  if (state.lostBecause && !document.hidden) change({ lostFor: state.lostFor + 1 });
  if (state.view) redraw();
}

/** `spends` has the `cards` and the drafts' texts that went into the request, to clear once the host has taken it. */
export function ask(/** @type {Wire.ToHost} */ request, spends = {}) {
  const message = Object.assign({ id: randomHex(8) }, request);
  if (new Blob([JSON.stringify(message)]).size > words.limits.BYTES_TO_HOST) {
    toast(sentence("message_too_large"));
    return;
  }
  changeTicket({ unanswered: [...state.ticket.unanswered, { message, spends }] });
  if (state.linked) link.send(message);
}

/** `picture` is in base 64. Only the request outlasts a link, and the host then says that the picture was lost. */
export function askWithPicture(title, picture, spends) {
  const step = (words.limits.UPLOAD_PIECE / 3) * 4;
  for (let at = 0; at < picture.length; at += step) {
    link.send({ type: "piece", start: (at / 4) * 3, data: picture.slice(at, at + step) });
  }
  ask({ type: "make_card", title, size: atob(picture).length }, spends);
}

export function awaiting(/** @type {Wire.ToHost["type"]} */ type) {
  return state.ticket.unanswered.some((waiting) => waiting.message.type === type);
}

export function sendDraft(/** @type {Wire.ToHost} */ draft) {
  if (state.linked) link.sendDraft(draft);
}

function belongs() {
  return state.ticket?.admitted && !state.ticket.left;
}

function hangUp() {
  clearTimeout(retry);
  link?.close();
  link = null;
  change({ linked: false });
}

function connect() {
  hangUp();
  link = new Link(hear, () => {
    part(state.view ? "link_lost" : "no_answer");
    if (!state.greeting) hostServesPages().then((serves) => change({ socketBlocked: serves && !state.greeting }));
  });
}

function part(why) {
  hangUp();
  const unreached = ["link_lost", "no_answer"].includes(why);
  // Looking for a closed table again does not close what its guest has opened since.
  const sheet = isClosed() || state.sheet?.name === "stories" ? state.sheet : null;
  const end = (parted) => change({ parted, knocking: false, lostBecause: "", lostFor: 0, sheet });
  if (unreached && isClosed()) {
    if (state.knocking) toast(qsTr("The table has not reopened yet."));
    end(state.parted);
  } else if (unreached && state.lostFor >= words.limits.GIVE_UP_SECONDS) {
    end("table_gone");
  } else if (words.passing.includes(why) && (why !== "full" || belongs())) {
    change({ lostBecause: why });
  } else {
    if (why === "wrong_code") changeTicket({ admitted: false });
    change({ askCode: state.askCode || why === "wrong_code" });
    end(why);
  }
  if (isClosed() && LOOKING_SECONDS * looks++ >= words.limits.RESUME_SECONDS) return;
  const pause = isClosed() ? LOOKING_SECONDS : RETRY_SECONDS[Math.min(failures++, RETRY_SECONDS.length - 1)];
  // A hidden page waits until it is seen: it might take the seat from a newer tab.
  retry = setTimeout(wake, pause * 1000);
}

function hear(/** @type {Wire.ToGuest} */ message) {
  switch (message.type) {
    case "greeting":
      return introduce(message);
    case "welcome":
      return settleIn(message);
    case "cards":
      return collect(message);
    case "update":
      return read(message);
    case "applause":
      return hearApplause(message);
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

function introduce(/** @type {Wire.Reply<"greeting">} */ greeting) {
  if (state.greeting && state.greeting.table !== greeting.table) {
    // The old table's code will not do, unless a new one has been scanned since.
    if (state.code === state.view?.code) change({ code: "", askCode: true });
    change({ view: null, story: blankStory(), sheet: null, knocking: false });
  }
  change({ greeting, ticket: recallTicket(greeting.table), parted: "", socketBlocked: false });
  if (!state.view) change({ lostBecause: "", lostFor: 0 });
  if (!belongs() && !state.knocking) {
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
    draws: ["forum", "actions", "house", "council"],
    takes: ["applause"],
    you: state.story.you,
    since: state.story.n,
    decks: [...state.decks.keys()].slice(-64),
  });
}

function settleIn(/** @type {Wire.Reply<"welcome">} */ welcome) {
  if (!welcome.since) change({ story: blankStory(), view: null, sheet: null });
  state.story.you = welcome.you;
  if (!state.linked) {
    state.ticket.unanswered.forEach((waiting) => link.send(waiting.message));
    link.beat();
  }
  live = false;
  failures = looks = 0;
  changeTicket({ admitted: true, left: false });
  change({ linked: true, knocking: false, lostBecause: "", lostFor: 0, pass: welcome.pass ?? "" });
}

function collect(/** @type {Wire.Reply<"cards">} */ piece) {
  arriving = [...arriving.slice(0, piece.start), ...piece.cards];
  if (arriving.length >= piece.total) state.decks.set(piece.deck, arriving);
}

function read(/** @type {Wire.Reply<"update">} */ update) {
  const story = state.story;
  const entries = (update.entries ?? []).filter((entry) => entry.n > story.n);
  for (const entry of entries) {
    const event = entry.events[0];
    story.n = entry.n;
    story.entries.push(entry);
    if (event.player) story.players.set(event.player.id, event.player);
    if (event.setup) story.decks.set(entry.round, event.setup.deck);
    if (inLanguage(event.setup?.mission)) story.rounds.set(entry.round, entry); // unless the host has deleted it
    if (event.kind === "hide") blank(story.entries.find((other) => other.n === event.post), entry.n);
    if (event.kind === "applause") story.applause.set(event.post, (story.applause.get(event.post) ?? 0) + 1);
  }
  (update.finales ?? []).forEach((finale) => story.finales.set(finale.round, finale));
  // Answers first, so that a player's own post is cleared away before the table changes.
  (update.done ?? []).forEach((id) => answered(id));
  if (update.view && state.linked) {
    const before = state.view;
    change({ view: withDefaults(update.view), viewAt: performance.now() });
    changeTicket(readOn(state.ticket, story.finales, state.view));
    drift = Date.now() - performance.now();
    tell(entries, before, live);
    live = true;
  }
}

/** It comes without a view, so the last one is amended. */
function hearApplause(/** @type {Wire.Reply<"applause">} */ { entry, done, best_loved, applause }) {
  const { view, story } = state;
  const [{ by, post }] = entry.events;
  const finale = story.finales.get(entry.round);
  if (finale?.summary) finale.edition = entry.n;
  for (const summary of [finale?.summary, view.summary]) Object.assign(summary ?? {}, { best_loved, applause });
  for (const offer of by === view.you ? view.table_offers : []) offer.posts = offer.posts?.filter((n) => n !== post);
  read({ type: "update", entries: [entry], done });
  redraw();
}

function blank(/** @type {Wire.Entry} */ entry, at) {
  if (!entry) return;
  entry.events.forEach((event) => Object.assign(event, { text: undefined, versions: undefined }));
  state.story.hidden.add(entry.n);
  state.story.revised.set(entry.round, at);
}

function showWriting(/** @type {Wire.Writing} */ writing) {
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
  for (const [key, spent] of Object.entries(waiting.spends)) {
    if (key === "cards") changeTicket({ cards: [] });
    else if (key === "sketch") spendSketch(spent);
    else spendDraft(key, spent);
  }
  if (waiting.message.type === "make_card") toast(qsTr("It is in. Make another?"));
  if (state.sheet?.answers === id) change({ sheet: null });
  if (waiting.message.type === "leave") {
    changeTicket({ left: true });
    hangUp();
    change({ view: null, story: blankStory(), sheet: null });
  }
}
