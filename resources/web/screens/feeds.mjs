// The story, the discussion and your own dice.

import { h, redraw } from "../dom.mjs";
import { cardButton } from "../parts/cards.mjs";
import { button, opens } from "../parts/controls.mjs";
import { draftPost, heading, othersWriting, post } from "../parts/posts.mjs";
import { state } from "../table/state.mjs";
import { faceOf } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";

const PAGE = 60; // an evening has thousands of entries
const NEAR_PIXELS = 24;
const places = new Map();

function placeIn(name) {
  if (!places.has(name)) places.set(name, { element: null, follows: true, first: 0, top: 0, fromEnd: null });
  return places.get(name);
}

/** For an element that scrolls: it follows what is new, unless the reader has scrolled up since `news` changed. */
export function followsTheEnd(name, news) {
  const place = placeIn(name);
  if (news !== place.news) Object.assign(place, { news, follows: true });
  const onscroll = ({ target }) => {
    place.follows = isAtEnd(target) || (place.follows && target.scrollTop >= place.top);
    place.top = target.scrollTop;
  };
  const after = (element) => {
    if (place.element !== element) {
      // A reader who has opened a spoiler is looking at it.
      element.addEventListener("toggle", () => Object.assign(place, { follows: isAtEnd(element) }), true);
      Object.assign(place, { element, follows: true });
    }
    if (place.fromEnd !== null) element.scrollTop = element.scrollHeight - place.fromEnd;
    else if (place.follows) element.scrollTop = element.scrollHeight;
    Object.assign(place, { fromEnd: null, top: element.scrollTop });
  };
  return { key: name, onscroll, after, tabindex: 0 };
}

function isAtEnd({ scrollHeight, scrollTop, clientHeight }) {
  return scrollHeight - scrollTop - clientHeight < NEAR_PIXELS;
}

function feed(name, entries, show, empty, ending = []) {
  const place = placeIn(name);
  if (place.follows || place.first >= entries.length) place.first = Math.max(0, entries.length - PAGE);
  const earlier = () => {
    const fromEnd = place.element.scrollHeight - place.element.scrollTop;
    Object.assign(place, { first: Math.max(0, place.first - PAGE), follows: false, fromEnd });
    redraw();
  };
  return h(
    "section.feed",
    Object.assign(followsTheEnd(name), { "data-feed": name }),
    place.first > 0 && button("earlier", qsTr("Earlier posts"), earlier),
    entries.length ? entries.slice(place.first).map(show) : h("p.empty", {}, empty),
    ending,
  );
}

function posts(/** @type {Wire.Entry} */ entry) {
  return entry.events.map((event) => post(entry, event));
}

/** As tabletop/client/transcript.py sorts them. */
function section(discussed) {
  return state.story.entries.filter(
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
    const faces = state.decks.get(deck)?.length;
    return ownRolls(entry).map(({ cards }) =>
      h(
        "article.post.roll",
        { key: entry.n },
        h("h3", {}, `${fill(qsTr("Round {round}"), entry)} · ${cards.length}d${faces}: ${cards.join(", ")}`),
        h(".rolled", {}, cards.map((number) => cardButton(faceOf(number, deck), opens("card", { number, deck })))),
      ),
    );
  };
  const rolls = state.story.entries.filter((entry) => ownRolls(entry).length);
  return feed("dice", rolls, show, qsTr("Your rolls will appear here. Nobody else sees them."));
}
