// The story, the discussion and the cards that you drew.

import { h, redraw } from "../dom.mjs";
import { cardButton } from "../parts/cards.mjs";
import { button, opens } from "../parts/controls.mjs";
import { draftPost, heading, othersWriting, post } from "../parts/posts.mjs";
import { changeTicket, state } from "../table/state.mjs";
import { faceOf } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";

const PAGE = 60; // an evening has thousands of entries
const NEAR_PIXELS = 24;
const READ = { story: "storyRead", discussion: "chatRead" }; // the ticket's fields for the last entry read
const places = new WeakMap();

/** Where the reader is in a feed. It outlasts a visit to another tab, but not the table. */
function placeIn(name) {
  if (!places.has(state.story)) places.set(state.story, {});
  const all = places.get(state.story);
  if (!all[name]) all[name] = { element: null, follows: true, first: 0, top: 0, anchor: null, newFrom: 0, shape: "" };
  return all[name];
}

function isAtEnd({ scrollHeight, scrollTop, clientHeight }) {
  return scrollHeight - scrollTop - clientHeight < NEAR_PIXELS;
}

/** The topmost post in sight. Pixels alone would not do: spoilers close, and lines break anew when the phone turns. */
function anchorIn(element) {
  const all = [...element.querySelectorAll("[data-entry]")];
  const top = all.find((each) => each.offsetTop + each.offsetHeight > element.scrollTop);
  return top && { entry: top.dataset.entry, offset: element.scrollTop - postOf(element, top.dataset.entry).offsetTop };
}

function postOf(element, entry) {
  return element.querySelector(`[data-entry="${entry}"]`);
}

/** For a feed's element: it follows what is new while the reader is at its end, and otherwise keeps their place. */
function keepsThePlace(place) {
  const note = (element, follows) => {
    if (follows !== place.follows) redraw();
    Object.assign(place, { follows, top: element.scrollTop, anchor: anchorIn(element) });
  };
  const onscroll = ({ target }) => {
    if (!target.isConnected || target.scrollTop === place.top) return; // the page's own doing
    if (shapeOf(target) === place.shape) note(target, isAtEnd(target) || (place.follows && target.scrollTop > place.top));
  };
  const shapeOf = (element) => `${element.clientWidth} ${element.clientHeight} ${place.first}`;
  const after = (element) => {
    const moved = place.element !== element || place.shape !== shapeOf(element);
    // A reader who has opened a spoiler is looking at it.
    if (place.element !== element) element.addEventListener("toggle", () => note(element, isAtEnd(element)), true);
    const anchored = place.anchor && postOf(element, place.anchor.entry);
    if (!moved && element.scrollTop < place.top && !isAtEnd(element)) note(element, false); // its event is on the way
    if (place.follows) element.scrollTop = element.scrollHeight;
    else if (moved && anchored) element.scrollTop = anchored.offsetTop + Math.min(place.anchor.offset, anchored.offsetHeight);
    Object.assign(place, { element, shape: shapeOf(element) });
    note(element, place.follows || element.scrollHeight - element.scrollTop - element.clientHeight < 1);
  };
  return { onscroll, after, tabindex: 0 };
}

/** What others have posted in the story or the discussion since the reader was last at its end. */
export function unread(name) {
  if (!READ[name]) return [];
  const fresh = state.story.entries.filter((entry) => entry.n > state.ticket[READ[name]]);
  return section(name === "discussion", fresh).filter((entry) => entry.events[0].by !== state.view.you);
}

function feed(name, entries, show, empty, ending = []) {
  const place = placeIn(name);
  const fresh = unread(name);
  const returns = place.element?.isConnected === false;
  if (returns || (!place.follows && place.caughtUp) || document.hidden) place.newFrom = fresh[0]?.n ?? 0;
  if ((returns || document.hidden) && fresh.length) place.follows = false;
  place.caughtUp = !fresh.length;
  if (place.follows && fresh.length) changeTicket({ [READ[name]]: state.story.n });
  if (place.follows || place.first >= entries.length) place.first = Math.max(0, entries.length - PAGE);
  const go = (changes) => () => {
    Object.assign(place, changes);
    redraw();
  };
  const earlier = go({ first: Math.max(0, place.first - PAGE), follows: false });
  const marked = (entry) => [entry.n === place.newFrom && h("p.new-from", {}, qsTr("New posts")), show(entry)];
  const label = fresh.length ? fill(qsTr("New posts: {count}"), { count: fresh.length }) : qsTr("To the end");
  return h(
    "section.feed",
    Object.assign(keepsThePlace(place), { key: name, "data-feed": name }),
    place.first > 0 && button("earlier", qsTr("Earlier posts"), earlier),
    entries.length ? entries.slice(place.first).map(marked) : h("p.empty", {}, empty),
    ending,
    h(".jump", {}, !place.follows && button("plum", label, go({ follows: true, top: 0 }), { icon: "chevron" })),
  );
}

function posts(/** @type {Wire.Entry} */ entry) {
  return entry.events.map((event) => post(entry, event));
}

/** As tabletop/client/transcript.py sorts them. */
function section(discussed, entries = state.story.entries) {
  return entries.filter(
    (entry) => words.discussed.includes(entry.events[0].kind) === discussed && heading(entry, entry.events[0]),
  );
}

export function storyFeed() {
  return feed("story", section(false), posts, qsTr("The story will be written here."), othersWriting().map(draftPost));
}

export function discussionFeed() {
  return feed("discussion", section(true), posts, "");
}

export function diceFeed() {
  const ownRolls = (/** @type {Wire.Entry} */ entry) => entry.events.filter((one) => one.kind === "roll" && one.cards);
  const show = (/** @type {Wire.Entry} */ entry) => {
    const deck = state.story.decks.get(entry.round);
    return ownRolls(entry).map(({ cards }) =>
      h(
        "article.post.roll",
        { key: entry.n, "data-entry": entry.n },
        h("h3", {}, fill(qsTr("Round {round}: you drew"), entry)),
        h(".rolled", {}, cards.map((number) => cardButton(faceOf(number, deck), opens("card", { number, deck })))),
      ),
    );
  };
  const rolls = state.story.entries.filter((entry) => ownRolls(entry).length);
  return feed("dice", rolls, show, qsTr("The cards that you draw will appear here. Nobody else sees them."));
}
