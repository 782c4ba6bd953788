// The page's sounds. Browsers allow none until a tap, and an iPhone asks for another after a call or a sleep.

import { settings } from "./table/state.mjs";

const NOTES = [659, 988]; // hertz
const BELL = [1319, 1319, 1319, 1319];
const GAP_SECONDS = 0.14;
const RING_SECONDS = 0.7;
const VOLUME = 0.3;

let audio = /** @type {AudioContext} */ (null);
let busyUntil = 0;

/** Call it during every tap. */
export function allowSound() {
  audio = audio ?? new AudioContext();
  resumeSound();
}

export function resumeSound() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {}); // the next tap tries again
}

/** Calls that come together ring once. One that cannot ring now is dropped, or it would ring at the next tap. */
export function chime(notes = NOTES) {
  if (!settings.chime || audio?.state !== "running" || audio.currentTime < busyUntil) return;
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * GAP_SECONDS;
    const [note, fade] = [audio.createOscillator(), audio.createGain()];
    busyUntil = start + RING_SECONDS;
    note.frequency.value = frequency;
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, busyUntil);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(busyUntil);
  });
}

export function ring() {
  chime(BELL);
}

/** Nothing before the first tap. */
export function silentTrack() {
  if (!audio) return null;
  const [silence, sink] = [audio.createConstantSource(), audio.createMediaStreamDestination()];
  silence.offset.value = 0;
  silence.connect(sink);
  silence.start();
  return sink.stream.getAudioTracks()[0];
}
