// One intention, one move: a control does not take a tap that was meant for something else.
// While it would refuse one it is `aria-disabled`. The keyboard is never refused.

const GUARD_MS = 350; // longer than a double tap, and shorter than it takes to see a thing and reach it
const NEAR_PIXELS = 32; // the second tap of a pair is not quite where the first was
const LOOK_MS = 30;
const FIELDS = "input, textarea";
const CONTROLS = `button, a, summary, label, dialog, ${FIELDS}`;

function distance({ left, right, top, bottom }, { x, y }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** So far that a finger aimed at its middle would miss it. One that only grows has not moved. */
function hasMoved(from, to) {
  return distance(to, { x: (from.left + from.right) / 2, y: (from.top + from.bottom) / 2 }) > 0;
}

/** Whether a tap on a control in this box would be the second of a pair. Neighbours that were there before are free. */
function wouldEcho(tap, box, changedAt) {
  return distance(box, tap) <= (changedAt >= tap.at ? NEAR_PIXELS : 0);
}

let known = new Map(); // for each control in reach: what it means, when that changed, and until when it refuses taps
let pressedAt = null;
let lastTap = null;
let bidden = false; // the player's own tap or key is being drawn
let timer = 0;

function controlAt(/** @type {Element} */ target) {
  const control = target.closest("label") ?? target.closest(CONTROLS);
  // Of a sheet, only the shade around its panel is a control.
  return known.has(control) && (control === target || !control.matches("dialog")) ? control : null;
}

function inReach() {
  const sheet = document.querySelector("dialog");
  const all = [sheet, ...(sheet ?? document).querySelectorAll(CONTROLS)];
  return all.filter((control) => control && !control.parentElement.closest("label"));
}

/** Draws, and notes which controls have appeared, moved, or changed their `data-means`. */
export function guarded(draw) {
  const boxes = new Map([...known.keys()].map((control) => [control, control.getBoundingClientRect()]));
  draw();
  const now = performance.now();
  const before = known;
  known = new Map();
  for (const control of inReach()) {
    const old = before.get(control);
    const means = control.getAttribute("data-means");
    const same = old?.means === means && !hasMoved(boxes.get(control), control.getBoundingClientRect());
    // What the player did not ask for may come while their finger is on its way.
    const until = Math.max(old?.until ?? 0, bidden || control.matches(FIELDS) ? now : now + GUARD_MS);
    known.set(control, same ? old : { means, changedAt: now, until });
  }
  for (const control of before.keys()) if (!known.has(control)) control.removeAttribute("aria-disabled");
  mark();
}

/** Again and again for a while, because sheets slide and keyboards rise without a redraw. */
function mark() {
  const now = performance.now();
  if (lastTap && now >= lastTap.at + GUARD_MS) lastTap = null;
  for (const [control, record] of lastTap ? known : []) {
    const repeats = control === lastTap.control && control.matches(`[data-repeats], ${FIELDS}`);
    if (!repeats && wouldEcho(lastTap, control.getBoundingClientRect(), record.changedAt)) {
      record.until = Math.max(record.until, lastTap.at + GUARD_MS);
    }
  }
  for (const [control, { until }] of known) {
    const name = control.matches("dialog") ? "data-guarded" : "aria-disabled"; // which would disable all that it holds
    if (until <= now) control.removeAttribute(name);
    else if (!control.hasAttribute(name)) control.setAttribute(name, "true");
  }
  clearTimeout(timer);
  if (lastTap || [...known.values()].some(({ until }) => until > now)) timer = setTimeout(mark, LOOK_MS);
}

/** By the time at which the finger came down, which on a busy phone is well before the page hears of it. */
function refuses(event) {
  const control = controlAt(event.target);
  const refused = control && (pressedAt ?? event.timeStamp) < known.get(control).until;
  if (refused) {
    event.preventDefault();
    event.stopPropagation();
  }
  return refused;
}

function bid() {
  bidden = true;
  setTimeout(() => (bidden = false));
}

function click(event) {
  // A key's click has no count, and a label passes its own on to its switch without a new press.
  const isTap = pressedAt !== null && event.detail > 0;
  if (!isTap) pressedAt = null;
  const refused = (isTap || !event.isTrusted) && refuses(event);
  pressedAt = null;
  if (refused) return;
  bid();
  const control = controlAt(event.target);
  if (!isTap || !control) return;
  lastTap = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  if (!control.matches(`[data-repeats], ${FIELDS}`)) known.get(control).until = lastTap.at + GUARD_MS;
  mark();
}

export function guardTaps() {
  const listen = (kind, listener) => window.addEventListener(kind, listener, true);
  listen("pointerdown", (event) => (pressedAt = event.timeStamp));
  listen("pointercancel", () => (pressedAt = null));
  listen("mousedown", refuses); // or a field would take the focus
  listen("click", click);
  listen("keydown", bid);
  listen("input", bid);
}
