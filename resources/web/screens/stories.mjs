// The evening's rounds: each one's finale to read again, and its story to take home.

import { h } from "../dom.mjs";
import { button, opens } from "../parts/controls.mjs";
import { labels } from "../table/shelf.mjs";
import { change, changeTicket, state } from "../table/state.mjs";
import { deleted, keyOf, save, saving, stories, WHOLE } from "../table/stories.mjs";
import { fill, inLanguage, qsTr, words } from "../words.mjs";

export function downloadButton(look, key, label = qsTr("Download the story")) {
  if (deleted.has(key) && !labels.has(key)) return h("p.note", {}, qsTr("The host has deleted this story."));
  return button(`${look}.download`, label, () => save(key), { dim: saving.has(key), props: { key } });
}

export function eveningButton(look) {
  return downloadButton(look, keyOf(WHOLE), qsTr("Download the whole evening"));
}

function openFinale(reading) {
  changeTicket({ reading });
  change({ sheet: null, tab: "table" });
}

function row(/** @type {import("../table/editions.mjs").Edition} */ { key, round, at, mission, finished }) {
  const here = state.view && key === keyOf(round);
  const facts = [
    round === WHOLE ? qsTr("The whole evening") : fill(qsTr("Round {round}"), { round }),
    !here && new Date(at * 1000).toLocaleDateString(words.language, { dateStyle: "long" }),
    !finished && round !== WHOLE && qsTr("unfinished"),
    saving.has(key) ? qsTr("fetching…") : here && finished && labels.get(key)?.finished && qsTr("on this phone"),
  ];
  return h(
    "li",
    { key },
    h("h3", {}, facts.filter(Boolean).join(" · ")),
    h("p", { dir: "auto" }, inLanguage(mission)),
    h(
      ".actions",
      {},
      here && !state.view.ceremony && state.story.finales.get(round)?.summary && button("dusk", qsTr("Finale"), () => openFinale(round)),
      downloadButton("plum", key, qsTr("Download")),
    ),
  );
}

function list() {
  const isTonight = ({ key }) => state.view && key === keyOf(WHOLE);
  return [
    !state.linked && h("p.note", {}, qsTr("Download what you want before you close this page: it will not open without the host.")),
    stories().some(isTonight) && (state.linked || labels.has(keyOf(WHOLE))) && eveningButton("gold"),
    h("ul.stories", {}, stories().filter((one) => !isTonight(one)).map(row)),
  ];
}

export function storiesSheet() {
  return stories().length > 0 && { title: qsTr("Stories and finales"), body: list() };
}

export function storiesButton(look) {
  return stories().length > 0 && button(look, qsTr("Stories and finales"), opens("stories"));
}

/** For the door, which has no sheets. */
export function keptStories() {
  const open = state.ticket?.left;
  return stories().length > 0 && h("details.kept", { open }, h("summary", {}, qsTr("Stories on this phone")), list());
}
