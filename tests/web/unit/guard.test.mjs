import { deepStrictEqual as equal } from "node:assert";
import { fakeClock, provide } from "./browser.mjs";
import { guarded, guardTaps } from "../../../resources/web/guard.mjs";

const pass = fakeClock();
const listeners = {};
let page = [];
provide({
  window: { addEventListener: (kind, listener) => (listeners[kind] = listener) },
  document: { querySelector: () => null, querySelectorAll: () => page },
});
guardTaps();

/** A button 40 px high, as wide as the page. */
function button(top, attributes = {}) {
  const self = {
    top,
    attributes,
    parentElement: { closest: () => null },
    closest: (selector) => (selector.includes("button") ? self : null),
    matches: (selector) => selector.includes("data-repeats") && "data-repeats" in attributes,
    getBoundingClientRect: () => ({ left: 0, right: 300, top: self.top, bottom: self.top + 40 }),
    getAttribute: (name) => attributes[name] ?? null,
    hasAttribute: (name) => name in attributes,
    setAttribute: (name, value) => (attributes[name] = value),
    removeAttribute: (name) => delete attributes[name],
  };
  return self;
}

function atRest(...controls) {
  guarded(() => (page = controls));
  pass(1);
  return controls;
}

const press = () => listeners.pointerdown({ timeStamp: performance.now() });

/** Whether the click is taken. */
function release(target, detail = 1) {
  let taken = true;
  const where = { target, clientX: 150, clientY: target.top + 20, timeStamp: performance.now() };
  listeners.click({ ...where, detail, isTrusted: true, preventDefault() {}, stopPropagation: () => (taken = false) });
  return taken;
}

function tap(target) {
  press();
  return release(target);
}

Deno.test("a control takes one tap of a pair, says so, and a refused tap does not prolong that", () => {
  const [one] = atRest(button(0));
  equal(tap(one), true);
  pass(0.25);
  equal([one.attributes["aria-disabled"], tap(one)], ["true", false]);
  pass(0.15);
  equal([one.attributes["aria-disabled"], tap(one)], [undefined, true]);
});

Deno.test("what a tap brings up is refused near the finger, and free elsewhere", () => {
  const [opener] = atRest(button(400));
  const [beside, far] = [button(440), button(100)];
  tap(opener);
  guarded(() => (page = [beside, far]));
  pass(0.12);
  equal([tap(beside), tap(far)], [false, true]);
});

Deno.test("a neighbour is free, but not one that the keyboard pushes under the finger", () => {
  const [first, neighbour, pushed] = atRest(button(0), button(40), button(300));
  tap(first);
  pushed.top = 0;
  pass(0.12);
  equal([tap(pushed), tap(neighbour)], [false, true]);
});

Deno.test("news bars what it adds, moves or changes, and nothing else", () => {
  const [moved, changed, nudged] = atRest(button(0), button(100, { "data-means": "Summon" }), button(200));
  const added = button(300);
  guarded(() => {
    page = [...page, added];
    moved.top = 50;
    nudged.top = 210;
    changed.attributes["data-means"] = "Glare";
  });
  pass(0.2);
  equal([added, moved, changed, nudged].map(tap), [false, false, false, true]);
  pass(0.2);
  equal([added, moved, changed].map(tap), [true, true, true]);
});

Deno.test("a tap that began before the change is refused however long it is held", () => {
  const [one] = atRest(button(0, { "data-means": "Pardon" }));
  press();
  pass(0.1);
  guarded(() => (one.attributes["data-means"] = "Execute"));
  pass(2);
  equal([release(one), tap(one)], [false, true]);
});

Deno.test("keys, and a control that repeats, are never refused", () => {
  const [one, leaf] = atRest(button(0), button(100, { "data-repeats": "" }));
  equal([tap(one), release(one, 0), release(one, 0)], [true, true, true]);
  equal([tap(leaf), tap(leaf)], [true, true]);
});
