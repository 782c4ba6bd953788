// The end of a round: the verdict, the best-loved line, who blamed whom, and the story to take home.

import { h } from "../dom.mjs";
import { art, goblinFace } from "../parts/controls.mjs";
import { bestLoved, post, roundEntries } from "../parts/posts.mjs";
import { state } from "../table/state.mjs";
import { playerOf } from "../table/view.mjs";
import { qsTr } from "../words.mjs";

export function download() {
  const href = `/story/${state.view.round}.html?pass=${state.pass}`;
  return state.linked && h("a.button.quiet", { href, download: true }, qsTr("Download the story"));
}

/** A ring of arrows is unreadable at this width, so each grudge has a row, the worst first. */
function grudges() {
  const found = new Map();
  for (const { kind, by, goblin } of roundEntries().map((entry) => entry.events[0])) {
    if (kind !== "blame") continue;
    const key = `${by} ${goblin}`;
    found.set(key, { by, goblin, count: (found.get(key)?.count ?? 0) + 1 });
  }
  const who = (id) => h("span.who", {}, goblinFace(playerOf(id).portrait), h("span", {}, playerOf(id).name));
  const row = ({ by, goblin, count }) => h("li", {}, who(by), h("b", {}, art("blame"), `×${count}`), who(goblin));
  const rows = [...found.values()].sort((one, other) => other.count - one.count).map(row);
  return rows.length > 0 && h(".grudges", {}, h("h2", {}, qsTr("Who blamed whom")), h("ul", {}, rows));
}

export function finale() {
  const verdict = roundEntries()
    .filter((entry) => ["execute", "adjourn"].includes(entry.events[0].kind))
    .pop();
  const best = bestLoved();
  return h(
    "section.finale",
    {},
    art(state.view.executed ? "execution" : "adjourned", "scene"),
    verdict && h(".verdict", {}, post(verdict, verdict.events[0])),
    best && h(".best", {}, h("h2", {}, qsTr("The best-loved line")), post(best, best.events[0])),
    download(),
    grudges(),
  );
}
