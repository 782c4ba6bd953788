// Dragging a control onto a goblin. Whatever is dragged also works by taps.

import { h } from "../dom.mjs";
import { change, state } from "../table/state.mjs";

const START_PIXELS = 14; // a tap wobbles less

/** @typedef {{look: () => object, fits: (goblin: string) => boolean, over: string}} Dragged */

let from = null;
let at = { x: 0, y: 0 };
let dropped = false;

function follow(ghost) {
  ghost?.style.setProperty("transform", `translate(${at.x}px, ${at.y}px)`);
}

function goblinUnder() {
  const place = document.elementFromPoint(at.x, at.y)?.closest(".place");
  return place?.querySelector("[data-seat]").getAttribute("data-seat") ?? "";
}

function letGo() {
  from = null;
  if (state.dragged) change({ dragged: null });
}

/** Lets a button be dragged as `look()`, and dropped on a goblin that `fits`. */
export function draggable(control, look, fits, drop) {
  const { onclick } = control.props;
  const onpointerdown = (event) => {
    dropped = false;
    if (event.currentTarget.matches("[aria-disabled=true]")) return;
    from = { x: event.clientX, y: event.clientY };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const onpointermove = ({ clientX: x, clientY: y }) => {
    if (!from || (!state.dragged && Math.hypot(x - from.x, y - from.y) < START_PIXELS)) return;
    at = { x, y };
    if (goblinUnder() !== state.dragged?.over) change({ dragged: { look, fits, over: goblinUnder() } });
    follow(document.querySelector(".ghost"));
  };
  const onpointerup = () => {
    const over = state.dragged?.over;
    dropped = Boolean(state.dragged);
    letGo();
    if (over && fits(over)) drop(over);
  };
  // Or Chrome would spend the next tap on stopping a flick. Sideways, the hand still scrolls.
  const ontouchmove = (event) => {
    if (state.dragged && (state.dragged.over || Math.abs(at.y - from.y) > Math.abs(at.x - from.x))) event.preventDefault();
  };
  // A mouse clicks what it has dragged.
  const click = (event) => (dropped && event.detail > 0) || onclick(event);
  Object.assign(control.props, { onpointerdown, onpointermove, onpointerup, ontouchmove, onclick: click, "data-drags": true });
  return control;
}

// The control may be gone before the finger lifts.
window.addEventListener("pointerup", letGo);
window.addEventListener("pointercancel", letGo);

export function ghost() {
  return state.dragged && h(".ghost", { after: follow }, state.dragged.look());
}
