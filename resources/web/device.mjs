// The phone itself: its keyboard, its screen lock and its buzzer.

import { settings } from "./table/state.mjs";

const CRAMPED_PIXELS = 480;

/** Keeps the page inside what the on-screen keyboard leaves. Safari covers the page instead of shrinking it. */
export function fitToScreen() {
  const root = document.documentElement;
  const fit = () => {
    const { height, scale, offsetTop } = window.visualViewport;
    if (scale > 1.01) return; // the reader has zoomed in
    root.style.setProperty("--height", `${height}px`);
    root.style.setProperty("--top", `${offsetTop}px`);
    // Only a change of size ends it: buttons must not move away between a finger's press and release.
    const typing = root.classList.contains("typing") || document.activeElement.matches("textarea, input");
    root.classList.toggle("typing", typing && height < CRAMPED_PIXELS && document.activeElement !== document.body);
  };
  window.visualViewport.addEventListener("resize", fit);
  window.visualViewport.addEventListener("scroll", fit);
  document.addEventListener("focusin", (event) => event.target.matches("textarea, input") && fit());
  fit();
}

/** The Wake Lock API needs HTTPS. But browsers keep the screen on for a playing video, so one plays behind the page. */
export function stayAwake(wanted) {
  const video = document.getElementById("awake");
  if (!wanted) {
    video.pause();
  } else if (video.paused && !document.hidden && HTMLCanvasElement.prototype.captureStream) {
    if (!video.srcObject) video.srcObject = blankFilm();
    video.play().catch(() => {}); // refused in a power-saving mode, until the next tap
  }
}

function blankFilm() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const paint = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const frame = () => paint.fillRect(0, 0, canvas.width, canvas.height);
  frame();
  setInterval(frame, 1000);
  return stream;
}

export function buzz(pattern) {
  // A browser complains if the page has not been touched yet.
  if (settings.buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

export function hasMouse() {
  return window.matchMedia("(pointer: fine)").matches;
}

export const wide = window.matchMedia("(min-width: 820px) and (min-height: 480px)");
export const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
