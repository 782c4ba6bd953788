// The table itself: the seats, the cards in play with the latest words, and your own hand.

import { isLowerThan, measured, wide } from "../device.mjs";
import { h } from "../dom.mjs";
import { cardBack, cardButton } from "../parts/cards.mjs";
import { art, goblinFace, opens } from "../parts/controls.mjs";
import { draftPost, heading, othersWriting, post } from "../parts/posts.mjs";
import { seatTile } from "../parts/seats.mjs";
import { blameOffer, cardsInHand, takeHintBack } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { faceOf, mySeat, offer, openOffers, playerOf } from "../table/view.mjs";
import { qsTr } from "../words.mjs";

const LATEST_POSTS = 3;
const TALK = ["summon", "demand", "remark", "glare", "pardon", "take_back", "tell", "blame", "interrupt", "plead"];

let followed = "";

/** With many goblins the strip scrolls, and it brings each new speaker into sight. Your own seat sticks to its edge. */
function showSpeaker(strip) {
  const id = state.view.pleading || state.view.speaker;
  const tile = [...strip.children].find((child) => child.dataset.seat === id);
  const now = `${id} ${strip.clientWidth} ${strip.scrollWidth}`;
  if (tile && now !== followed) strip.scrollLeft = tile.offsetLeft - (strip.clientWidth - tile.clientWidth) / 2;
  followed = now;
}

export function seatStrip() {
  const { seats, you, lord } = state.view;
  // The Dark Lord also needs those whom he could seat.
  const shown = seats.filter(
    (seat) => ["goblin", "benched"].includes(seat.role) || (you === lord && !offer("seat", seat.player.id).why),
  );
  const tiles = shown.map((seat) => {
    const id = seat.player.id;
    return seatTile(seat, opens("seat", { id }), { lit: !(you === lord ? offer("summon", id) : blameOffer(id)).why });
  });
  const marks = { crowded: tiles.length > 3 && !wide.matches };
  return h(".seats.strip", { role: "group", "aria-label": qsTr("Goblins"), marks, after: showSpeaker }, tiles);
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
    entry.events.filter((one) => TALK.includes(one.kind) && heading(entry, one)).map((event) => ({ entry, event })),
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

export function felt() {
  const cards = cardsInPlay();
  const posts = latestWords();
  const aside = waitsOnShelf() && state.ticket.cards.length > 0 && !mySeat().owes; // you write about another card
  const newest = posts[posts.length - 1]?.name;
  return h(
    "section.felt",
    { marks: { hushed: state.view.silence, plea: state.view.pleading, aside }, after: measured },
    h(
      ".cloth",
      { marks: { several: cards.length > 1 } },
      cards.length > 0 && h(".in-play", { "data-count": cards.length }, cards),
      posts.length > 0 ? h(".latest", showsTheNewest(newest), posts) : art("lord", "looming"),
    ),
    state.view.silence && h("p.silence", {}, qsTr("Silence!")),
  );
}

export function isFree(number) {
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
    { after: measured },
    waiting,
    held.length > 0 && h(".hand", { role: "group", "aria-label": qsTr("Your hints") }, held),
  );
}
