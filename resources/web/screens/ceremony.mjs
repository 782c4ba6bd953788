// The evening's end: a title for everyone, the best lines, the standings, and all of it to take home.

import { h } from "../dom.mjs";
import { picture } from "../parts/cards.mjs";
import { art, button, goblinFace, richText } from "../parts/controls.mjs";
import { moreButton } from "../parts/posts.mjs";
import { who } from "../parts/seats.mjs";
import { take } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { faceOf, nameOf, playerOf, tableOffers, textOf } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";
import { eveningButton } from "./stories.mjs";

export function endEveningButton(look) {
  return tableOffers("end_evening").map((offer) => button(look, qsTr("End the evening"), () => take(offer)));
}

/** The host puts the worst first. */
export function standings(title) {
  const { tallies = [] } = state.view;
  const columns = [
    ["executions", "skull", qsTr("Executions")],
    ["glares", "eye-2", qsTr("Glares")],
    ["pardons", "heart", qsTr("Pardons")],
    ["blame_taken", "blame", qsTr("Blamed")],
  ];
  const head = ([, icon, name]) => h("th", { title: name, "aria-label": name }, art(icon));
  const row = (/** @type {Wire.Shame} */ tally) =>
    h("tr", {}, h("th", {}, who(playerOf(tally.player))), columns.map(([field]) => h("td", {}, String(tally[field] ?? 0))));
  return tallies.length > 0 && [
    h("h2", {}, title),
    h("table.standings", {}, h("thead", {}, h("tr", {}, h("td"), columns.map(head))), h("tbody", {}, tallies.map(row))),
  ];
}

function podium(/** @type {Wire.Award} */ { player, title, count = 0, other }) {
  return h(
    "li.award",
    { key: player, marks: { own: player === state.view.you } },
    h(".winner", {}, goblinFace(playerOf(player).portrait), words.titles[title] && art(`awards/${title}`, "trophy")),
    h(
      ".plinth",
      {},
      h("h3", {}, words.titles[title]),
      h("b", { dir: "auto" }, nameOf(player)),
      h("p", {}, fill(words.citations[title] ?? "", { count, other: nameOf(other) })),
    ),
  );
}

function bestLine(/** @type {Wire.View["ceremony"]["lines"][number]} */ line) {
  const [face] = (line.cards ?? []).map((number) => faceOf(number, line.deck));
  const entry = state.story.entries.find((other) => other.n === line.post);
  return h(
    "li.post.quoted",
    { key: line.post },
    entry && moreButton(entry),
    face?.picture && picture(face),
    h("p.words", { dir: "auto" }, textOf(line) ? richText(textOf(line)) : face?.title),
    h("h3", {}, h("bdi", {}, nameOf(line.by)), line.applause > 0 && [art("clap"), line.applause]),
  );
}

export function ceremony() {
  const { n, awards = [], lines = [] } = state.view.ceremony;
  const own = awards.filter((award) => award.player === state.view.you);
  return h(
    "section.finale.ceremony",
    { key: n },
    h("ul.awards", {}, [...own, ...awards.filter((award) => !own.includes(award))].map(podium)),
    eveningButton("gold"),
    lines.length > 0 && [h("h2", {}, qsTr("Lines of the night")), h("ol.lines", {}, lines.map(bestLine))],
    standings(qsTr("Hall of shame")),
  );
}
