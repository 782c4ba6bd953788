// The browser's Back closes a sheet, and with none open it asks before leaving.

import { closeSheet, opens } from "./parts/controls.mjs";
import { state } from "./table/state.mjs";

const STEPS = 2; // one for a sheet and one for the question. A third Back without a tap between leaves the page.
let step = 0;

/** Within a tap, because Back skips the entries that a page adds at any other time. */
function laySteps() {
  if (!state.view && !state.knocking) return;
  if (!history.state) history.replaceState({ step: 0 }, "");
  for (step = history.state.step; step < STEPS; ) history.pushState({ step: ++step }, "");
}

function stepped() {
  const before = step;
  step = history.state?.step ?? 0;
  if (!history.state || step >= before) return; // a newly scanned code, or Forward
  if (state.sheet) closeSheet();
  else if (state.view && !state.parted) opens("leave")();
  else history.go(-step - 1);
}

export function catchBack() {
  step = history.state?.step ?? 0;
  window.addEventListener("click", laySteps);
  window.addEventListener("submit", laySteps);
  window.addEventListener("popstate", stepped);
}
