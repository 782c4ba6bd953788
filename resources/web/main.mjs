// The phone page. docs/phones.md says how it is put together.

import { fitToScreen, reducedMotion, stayAwake, wide } from "./device.mjs";
import { drawWith, patch, redraw } from "./dom.mjs";
import { guarded, guardTaps } from "./guard.mjs";
import { door } from "./screens/door.mjs";
import { overlays, react } from "./screens/moments.mjs";
import { sheet } from "./screens/sheets.mjs";
import { table } from "./screens/table.mjs";
import { attend, tick, wake } from "./table/guest.mjs";
import { change, settings, state } from "./table/state.mjs";
import { loadWords, qsTr } from "./words.mjs";

function readCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  const good = /^\d{4}$/.test(code);
  change({ code: good ? code : "", askCode: !good });
}

function draw() {
  document.title = qsTr("Yes, Dark Lord!");
  document.documentElement.classList.toggle("calm", settings.calm || reducedMotion.matches);
  patch(document.getElementById("page"), [state.view ? table() : door(), sheet(overlays())]);
  stayAwake(state.view && !state.parted);
}

function begin() {
  readCode();
  fitToScreen();
  guardTaps();
  drawWith(() => guarded(draw));
  attend(react);
  window.addEventListener("hashchange", readCode);
  window.addEventListener("hashchange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  window.visualViewport.addEventListener("resize", redraw);
  wide.addEventListener("change", redraw);
  setInterval(tick, 1000);
}

function start() {
  loadWords(settings.language).then(begin, () => setTimeout(start, 1000));
}

start();
