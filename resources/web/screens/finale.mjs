// The end of a round: the verdict, the best-loved line and the story to take home.

import { h } from "../dom.mjs";
import { art } from "../parts/controls.mjs";
import { bestLoved, post, roundEntries } from "../parts/posts.mjs";
import { state } from "../table/state.mjs";
import { qsTr } from "../words.mjs";

export function download() {
  const href = `/story/${state.view.round}.html?pass=${state.pass}`;
  return state.linked && h("a.button.quiet", { href, download: true }, qsTr("Download the story"));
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
  );
}
