// The Wake Lock API needs HTTPS. But browsers keep the screen on for a playing video, so one plays behind the page.

import { silentTrack } from "./sound.mjs";

/** WebKit, and so every browser on an iPhone, counts only a video with sound. Others are spared it: it stops music. */
export const awakeNeedsSound = navigator.vendor === "Apple Computer, Inc.";

let tracks = /** @type {MediaStreamTrack[]} */ (null);

/** With sound it can first start only during a tap. */
export function stayAwake(wanted) {
  const video = document.querySelector("video");
  if (!wanted) {
    video.pause();
  } else if (video.paused && !document.hidden) {
    tracks = tracks ?? blankFilm();
    if (!tracks) return;
    // WebKit holds the screen for a stream that starts, and not for one that goes on after a pause.
    if (!video.srcObject || video.currentTime > 0) video.srcObject = new MediaStream(tracks);
    video.muted = !awakeNeedsSound;
    video.play().catch(() => {}); // refused in a power-saving mode, until the next tap
  }
}

function blankFilm() {
  const sound = awakeNeedsSound ? [silentTrack()] : [];
  if (sound.includes(null)) return null;
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const paint = canvas.getContext("2d");
  const picture = canvas.captureStream().getVideoTracks();
  const frame = () => paint.fillRect(0, 0, canvas.width, canvas.height);
  frame();
  setInterval(frame, 1000);
  return [...picture, ...sound];
}
