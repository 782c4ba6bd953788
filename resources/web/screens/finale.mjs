// The end of a round: the verdict, the best-loved line, who blamed whom, and the story to take home.

import { h } from "../dom.mjs";
import { art, goblinFace } from "../parts/controls.mjs";
import { post } from "../parts/posts.mjs";
import { state } from "../table/state.mjs";
import { playerOf } from "../table/view.mjs";
import { qsTr } from "../words.mjs";

export function download() {
  const href = `/story/${state.view.round}.html?pass=${state.pass}`;
  return state.linked && h("a.button.quiet", { href, download: true }, qsTr("Download the story"));
}

/** A ring of arrows is unreadable at this width, so each grudge has a row, the worst first. */
function grudges(/** @type {Wire.Grudge[]} */ all = []) {
  const who = (id) => h("span.who", {}, goblinFace(playerOf(id).portrait), h("span", {}, playerOf(id).name));
  const rows = all.map(({ by, goblin, count }) =>
    h("li", {}, who(by), h("b", {}, art("blame"), `×${count}`), who(goblin)),
  );
  return rows.length > 0 && h(".grudges", {}, h("h2", {}, qsTr("Who blamed whom")), h("ul", {}, rows));
}

function quote(n) {
  const entry = state.story.entries.find((other) => other.n === n);
  return entry && post(entry, entry.events[0]);
}

export function finale() {
  const { summary, executed } = state.view;
  const quotedOnce = ![undefined, summary.verdict, summary.best_loved].includes(summary.last_words);
  return h(
    "section.finale",
    {},
    art(executed ? "execution" : "adjourned", "scene"),
    h(".verdict", {}, quote(summary.verdict)),
    quotedOnce && h(".last-words", {}, quote(summary.last_words)),
    summary.best_loved && h(".best", {}, h("h2", {}, qsTr("The best-loved line")), quote(summary.best_loved)),
    download(),
    grudges(summary.grudges),
  );
}
