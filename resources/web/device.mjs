// The phone itself: its keyboard, its buzzer, and what an older browser lacks.

import { redraw } from "./dom.mjs";
import { settings } from "./table/state.mjs";

const KEYBOARD_PIXELS = 120; // more than a browser's own bars take
const CRAMPED_PIXELS = 540;

/** Keeps the page inside what the on-screen keyboard leaves. Safari covers the page instead of shrinking it. */
export function fitToScreen() {
  const root = document.documentElement;
  const tallest = new Map(); // for each width, that is, each way of holding the phone
  const fit = () => {
    const { width, height, scale, offsetTop } = window.visualViewport;
    if (scale > 1.01) return; // the reader has zoomed in
    tallest.set(width, Math.max(height, tallest.get(width) ?? 0));
    root.style.setProperty("--height", `${height}px`);
    root.style.setProperty("--top", `${offsetTop}px`);
    // By size and not by focus, or buttons would move away between a finger's press and its release.
    const keyboardIsUp = !hasMouse() && height < tallest.get(width) - KEYBOARD_PIXELS;
    root.classList.toggle("typing", keyboardIsUp && height < CRAMPED_PIXELS);
  };
  window.visualViewport.addEventListener("resize", fit);
  window.visualViewport.addEventListener("scroll", fit);
  fit();
}

const TALL = { minHeight: 220, maxWidth: 560 };
const watched = new WeakSet();

/**
 * An element's `after`, in place of container queries: gives the styles its inner size as `--room-w` and `--room-h`,
 * and sets `data-tall`. Its size must not depend on what it holds.
 */
export function measured(element) {
  if (watched.has(element)) return;
  watched.add(element);
  new ResizeObserver(([{ contentRect: room }], observer) => {
    if (!element.isConnected) return observer.disconnect();
    element.style.setProperty("--room-w", `${room.width}px`);
    element.style.setProperty("--room-h", `${room.height}px`);
    element.toggleAttribute("data-tall", room.height >= TALL.minHeight && room.width <= TALL.maxWidth);
    redraw(); // what follows the end of a text finds it again
  }).observe(element);
}

/** Before iOS 15.4 a dialog is an unknown element, which the styles alone lay over the page. */
export function showModal(dialog) {
  if (dialog.showModal) dialog.showModal();
  else dialog.setAttribute("open", "");
}

export function isTyping() {
  return document.activeElement.matches("textarea, input");
}

export function buzz(pattern) {
  // A browser complains if the page has not been touched yet.
  if (settings.buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Of a phone's screen, less its keyboard. */
export function isLowerThan(pixels) {
  return window.visualViewport.height * window.visualViewport.scale < pixels && !wide.matches;
}

export function hasMouse() {
  return window.matchMedia("(pointer: fine)").matches;
}

export const wide = window.matchMedia("(min-width: 820px) and (min-height: 480px)");
export const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
