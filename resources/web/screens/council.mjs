// The Council's controls, for goblins and watchers alike.

import { sealButton } from "../parts/controls.mjs";
import { take } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { tableOffers } from "../table/view.mjs";
import { fill, qsTr } from "../words.mjs";

export function frownSeal(labelled) {
  const [offer] = tableOffers("frown", "unfrown");
  if (!offer) return null;
  const { frowns = 0, needed, frowning = false } = state.view.council;
  // A frown is at the speaker: one on its way when the turn passes must not fall on the next.
  const props = { "aria-label": qsTr("Frown"), "aria-pressed": frowning, "data-means": `${state.view.turn} ${frowning}` };
  const label = frowning ? qsTr("Frowning") : qsTr("Frown");
  const count = `${frowns}/${needed}`;
  return sealButton(labelled ? "blood.frown" : "blood.frown.slim", labelled && label, "frown", () => take(offer), { count, props });
}

/** Nothing, for one who has no vote on a plea now. */
export function voteSeals() {
  const { council } = state.view;
  if (!tableOffers("vote_pardon", "vote_execute").length) return null;
  const seal = (look, label, icon, vote, count = 0) => {
    const [offer] = tableOffers(vote === "pardon" ? "vote_pardon" : "vote_execute");
    const props = { "aria-label": label, "aria-pressed": council.vote === vote };
    return sealButton(look, label, icon, () => offer && take(offer), { count: String(count || ""), props });
  };
  return [
    seal("green", qsTr("Pardon"), "heart", "pardon", council.for_pardon),
    seal("blood", qsTr("Execute"), "axe", "execute", council.for_execution),
  ];
}

/** How the vote stands, for everyone. Never who. */
export function councilCount() {
  const { council, pleading, speaker } = state.view;
  if (!council || !(pleading || speaker)) return null;
  const { frowns = 0, needed, for_pardon: pardon = 0, for_execution: execute = 0, seconds_left: left } = council;
  if (!pleading) return frowns > 0 && fill(qsTr("Frowns: {frowns} of {needed}"), { frowns, needed });
  const seconds = Math.max(0, Math.ceil(left - (performance.now() - state.viewAt) / 1000));
  return left !== undefined && fill(qsTr("Pardon {pardon} · execute {execute} · {seconds} s"), { pardon, execute, seconds });
}
