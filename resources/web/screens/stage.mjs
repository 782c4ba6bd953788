// The table itself: the seats, the cards in play with the latest words, and your own hand.

import { isLowerThan, measured, wide } from "../device.mjs";
import { h } from "../dom.mjs";
import { cardBack, cardButton } from "../parts/cards.mjs";
import { art, goblinFace, opens, sealButton } from "../parts/controls.mjs";
import { draftPost, heading, othersWriting, post } from "../parts/posts.mjs";
import { seatTile } from "../parts/seats.mjs";
import { blameOffer, cardsInHand, play, takeHintBack } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { faceOf, hasActionCards, isWritten, mySeat, offer, openOffers, playerOf } from "../table/view.mjs";
import { fill, qsTr } from "../words.mjs";
import { councilCount } from "./council.mjs";

const LATEST_POSTS = 3;
const TALK = ["summon", "demand", "remark", "glare", "pardon", "take_back", "tell", "blame", "interrupt", "plead"];
const NEWS = ["explain", "concede", "swap", "patience"];

let followed = "";

/** With many goblins the row scrolls, and it brings each new speaker into sight. */
function showSpeaker(row) {
  const id = state.view.pleading || state.view.speaker;
  const place = row.querySelector(`[data-seat="${id}"]`)?.parentElement;
  const now = `${id} ${row.clientWidth} ${row.scrollWidth}`;
  if (place && now !== followed) row.scrollLeft = place.offsetLeft - (row.clientWidth - place.clientWidth) / 2;
  followed = now;
}

/** Under each goblin, so that a glare is one tap and cannot land on the next speaker. */
function glareSeal(/** @type {Wire.Seat} */ { player, glares = 0 }) {
  const props = { "aria-label": fill(qsTr("Glare at {name}"), player), "data-glare": player.id };
  const glare = () => play("glare", player.id);
  return !offer("glare", player.id).why && sealButton("blood.glares-at", "", `eye-${Math.min(glares + 1, 3)}`, glare, { props });
}

export function seatStrip(atTheTable) {
  const { seats, you, lord } = state.view;
  // Whoever gives out seats also needs those who wait for one.
  const shown = seats.filter((seat) => ["goblin", "benched"].includes(seat.role) || !offer("seat", seat.player.id).why);
  const place = (/** @type {Wire.Seat} */ seat) => {
    const id = seat.player.id;
    const lit = state.dragged ? state.dragged.fits(id) : !(you === lord ? offer("summon", id) : blameOffer(id)).why;
    return h(".place", { key: id }, seatTile(seat, opens("seat", { id }), { lit }), atTheTable && glareSeal(seat));
  };
  const isOwn = (/** @type {Wire.Seat} */ seat) => seat.player.id === you;
  const marks = { crowded: shown.length > 3 && !wide.matches };
  const onscroll = () => document.querySelectorAll(".tail").forEach(pointTail);
  return h(
    ".seats.strip",
    { role: "group", "aria-label": qsTr("Goblins"), marks },
    shown.filter(isOwn).map(place),
    h(".row", { after: showSpeaker, onscroll }, shown.filter((seat) => !isOwn(seat)).map(place)),
  );
}

/** Along the table's far edge: the piles, the patience that is left, and how the Council's vote stands. */
export function tableEdge() {
  const { piles, house, blames } = state.view;
  const fact = (icon, text) => h("span", {}, art(icon), text);
  const pile = (icon, label, count = 0) => h("span", { role: "img", "aria-label": fill(label, { count }) }, art(icon), String(count));
  const vote = councilCount();
  const left = house.patience - blames;
  const facts = [
    piles && !vote && pile("back", qsTr("Hints in the pile: {count}"), piles.hints),
    piles && !vote && hasActionCards() && pile("actions/back", qsTr("Action cards in the pile: {count}"), piles.actions),
    house.patience && !vote && fact("hourglass", left > 0 ? fill(qsTr("Patience: {count}"), { count: left }) : qsTr("No patience left")),
    vote && fact("frown", vote),
  ].filter(Boolean);
  return (facts.length > 0 || state.view.council) && h("p.edge", { marks: { voting: vote } }, facts);
}

/** On most phones the felt is too low for the card that you write about, once the box has grown. */
function waitsOnShelf() {
  return isLowerThan(800);
}

function waitingCards() {
  return state.ticket.cards.map((number, index) =>
    cardButton(faceOf(number), opens("card", { number, takeBack: () => takeHintBack(index) }), {
      key: `own ${number}`,
      marks: { waits: true },
    }),
  );
}

/** The text box is on the story's tab too, and what it is about must be in sight. */
export function pinnedCards() {
  return state.ticket.cards.length > 0 && h(".pinned", {}, waitingCards());
}

function cardsInPlay() {
  const { story, teller, you, pleading } = state.view;
  const look = (number, marks) => cardButton(faceOf(number), opens("card", { number }), { marks });
  const writing = othersWriting().find((other) => other.count);
  const own = waitsOnShelf() ? [] : waitingCards();
  const writer = own.length ? you : writing?.player;
  const toAnswer = state.view.prompt.code === "owes_interrupted";
  if (pleading) return [h(".spotlight", {}, goblinFace(playerOf(pleading).portrait, 3))];
  return [
    ...(!writer || writer === teller || toAnswer ? story.map((number) => look(number)) : []),
    ...(writing?.cards?.map((number) => look(number, { waits: true })) ??
      Array.from({ length: writing?.count ?? 0 }, () => h(".held.waits", {}, cardBack()))),
    ...own,
  ].slice(-3);
}

function latestWords() {
  const entries = state.story.entries.filter((entry) => entry.round === state.view.round);
  const spoken = entries.flatMap((entry) =>
    entry.events.filter((one) => [...TALK, ...NEWS].includes(one.kind) && heading(entry, one)).map((event) => ({ entry, event })),
  );
  return [
    ...spoken.slice(-LATEST_POSTS).map(({ entry, event }) => post(entry, event, { spoilers: false })),
    ...othersWriting().map(draftPost),
  ];
}

/** From its first line, or its last while it is being written. In between, the reader may scroll. */
function showsTheNewest(newest) {
  const after = (latest) => {
    const last = latest.lastChild;
    const now = `${newest} ${last.clientHeight} ${latest.clientHeight} ${latest.clientWidth}`;
    if (now !== latest.dataset.placed) {
      const start = last.querySelector(".words") ?? last; // its heading gives way first
      latest.scrollTop = last.dataset.kind === "draft" ? latest.scrollHeight : start.offsetTop;
    }
    latest.dataset.placed = now;
  };
  return { after, tabindex: 0 };
}

/** From the bubble up towards the seat of whoever has the last words in it. The Dark Lord's need none. */
function pointTail(tail) {
  const bubble = tail.parentElement.querySelector(".latest");
  const seat = document.querySelector(`.strip [data-seat="${bubble?.lastChild.dataset.by}"]`);
  tail.toggleAttribute("data-points", Boolean(seat) && getComputedStyle(bubble.parentElement).flexDirection === "row");
  if (!seat) return;
  const [table, from, to] = [tail.parentElement, bubble, seat].map((each) => each.getBoundingClientRect());
  const within = (value, low, high) => Math.max(low, Math.min(value, high));
  const aim = to.left + to.width / 2;
  const root = within(aim, from.left + 28, from.right - 28);
  const height = within(from.top - table.top + 6, 14, 44);
  tail.style.setProperty("--root", `${root - table.left}px`);
  tail.style.setProperty("--tip", `${within(aim, root - 1.5 * height, root + 1.5 * height) - table.left}px`);
  Object.assign(tail.style, { top: `${from.top - table.top - height + 3}px`, height: `${height}px` });
}

export function felt() {
  const cards = cardsInPlay();
  const posts = latestWords();
  const aside = waitsOnShelf() && state.ticket.cards.length > 0 && !mySeat().owes; // you write about another card
  const newest = posts[posts.length - 1];
  const aloud = !isWritten() && cards.length > 0 && !state.view.pleading && !newest?.children.some(isWords);
  return h(
    "section.felt",
    { marks: { hushed: state.view.silence, plea: state.view.pleading, aside }, after: measured },
    h(
      ".cloth",
      { marks: { several: cards.length > 1, aloud } },
      cards.length > 0 && h(".in-play", { "data-count": cards.length }, cards),
      newest && !(aloud && newest.props["data-kind"] === "tell") && h(".latest", showsTheNewest(newest.name), aloud ? newest : posts),
    ),
    h(".tail", { after: pointTail }),
    state.view.silence && h("p.silence", {}, qsTr("Silence!")),
  );
}

function isWords(part) {
  return part?.props?.class === "words";
}

function isFree(number) {
  return openOffers("interrupt").some((open) => open.card === number && open.free);
}

/** Your own cards. Those that wait for their words may stay here, in front of the hand. */
export function shelf() {
  const held = cardsInHand().map((number) =>
    cardButton(faceOf(number), opens("card", { number, held: true }), {
      badge: isFree(number) && qsTr("free interruption!"),
      marks: { playable: !offer("tell", "", number).why || isFree(number) },
    }),
  );
  const waiting = waitsOnShelf() ? waitingCards() : [];
  if (held.length + waiting.length === 0 || state.view.pleading) return null;
  return h(
    ".shelf",
    { after: measured, "data-count": held.length + waiting.length },
    waiting,
    held.length > 0 && h(".hand", { role: "group", "aria-label": qsTr("Your hints") }, held),
  );
}
