// The phone page. docs/phones.md says how it is put together.

import { stayAwake } from "./awake.mjs";
import { catchBack } from "./back.mjs";
import { fitToScreen, reducedMotion, wide } from "./device.mjs";
import { drawWith, patch, redraw } from "./dom.mjs";
import { guarded, guardTaps } from "./guard.mjs";
import { refitWithFonts } from "./parts/fitting.mjs";
import { door } from "./screens/door.mjs";
import { overlays, react, watchTheClock } from "./screens/moments.mjs";
import { sheet } from "./screens/sheets.mjs";
import { table } from "./screens/table.mjs";
import { allowSound, resumeSound } from "./sound.mjs";
import { attend, tick, wake } from "./table/guest.mjs";
import { change, settings, state } from "./table/state.mjs";
import { keepStories, startKeeping } from "./table/stories.mjs";
import { isMyTurn } from "./table/turn.mjs";
import { loadWords, qsTr } from "./words.mjs";

function readCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  const good = /^\d{4}$/.test(code);
  change({ code: good ? code : "", askCode: !good });
}

function draw() {
  keepStories();
  const called = !state.parted && isMyTurn(state.view);
  document.title = [called && qsTr("Your turn!"), qsTr("Yes, Dark Lord!")].filter(Boolean).join(" · ");
  document.documentElement.classList.toggle("calm", settings.calm || reducedMotion.matches);
  patch(document.getElementById("page"), [state.view ? table() : door(), sheet(overlays())]);
  keepScreenOn();
}

/** From the knock, because the tap on Join may be the last for a long while. */
function keepScreenOn() {
  stayAwake(settings.awake && (state.knocking || state.linked || state.view) && !state.parted);
}

function touched() {
  allowSound();
  keepScreenOn();
}

function begin() {
  readCode();
  fitToScreen();
  guardTaps();
  catchBack();
  startKeeping();
  drawWith(() => guarded(draw));
  attend(react);
  ["click", "touchend", "keydown"].forEach((gesture) => window.addEventListener(gesture, touched, true));
  document.addEventListener("visibilitychange", resumeSound);
  window.addEventListener("hashchange", readCode);
  window.addEventListener("hashchange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  window.visualViewport.addEventListener("resize", redraw);
  wide.addEventListener("change", redraw);
  setInterval(tick, 1000);
  setInterval(watchTheClock, 250);
}

function start() {
  loadWords(settings.language).then(begin, () => setTimeout(start, 1000));
}

start();
refitWithFonts(); // so that the fonts come while the words are waited for
