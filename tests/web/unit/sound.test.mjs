// The tests follow one page's life, in order.

import { deepStrictEqual as equal } from "node:assert";
import { provide } from "./browser.mjs";

const node = (more) => ({ connect: (next) => next, start() {}, stop() {}, ...more });
const starts = [];
const audio = {
  state: "suspended",
  currentTime: 0,
  resume: () => Promise.resolve(audio.state = "running"),
  createOscillator: () => node({ frequency: {}, start: (time) => starts.push(Math.floor(time)) }),
  createGain: () => node({ gain: { setValueAtTime() {}, exponentialRampToValueAtTime() {} } }),
  createConstantSource: () => node({ offset: {} }),
  createMediaStreamDestination: () => ({ stream: { getAudioTracks: () => ["silence"] } }),
};
const video = {
  paused: true,
  muted: true,
  currentTime: 0,
  play: () => Promise.resolve(Object.assign(video, { paused: false, currentTime: 1 })),
  pause: () => (video.paused = true),
};
const canvas = { getContext: () => ({ fillRect() {} }), captureStream: () => ({ getVideoTracks: () => ["blank"] }) };

provide({
  navigator: { vendor: "Apple Computer, Inc." },
  document: { querySelector: () => video, createElement: () => canvas },
  setInterval() {},
  AudioContext: function () {
    return audio;
  },
  MediaStream: Set,
});
const { stayAwake } = await import("../../../resources/web/awake.mjs");
const { allowSound, chime } = await import("../../../resources/web/sound.mjs");

Deno.test("before a tap nothing rings or plays, and the tap brings no late chime", () => {
  chime();
  stayAwake(true);
  allowSound();
  equal([starts, video.paused], [[], true]);
});

Deno.test("after it an iPhone's video has sound, and each start has a stream of its own", () => {
  stayAwake(true);
  const first = video.srcObject;
  equal([video.paused, video.muted, [...first]], [false, false, ["blank", "silence"]]);
  stayAwake(false);
  stayAwake(true);
  equal([video.paused, video.srcObject === first], [false, false]);
});

Deno.test("two calls together ring once", () => {
  for (audio.currentTime of [10, 10.1, 20]) chime();
  equal(starts.splice(0), [10, 10, 20, 20]);
});

Deno.test("a phone call silences it until the next tap", () => {
  Object.assign(audio, { state: "interrupted", currentTime: 30 });
  chime();
  equal(starts, []);
  allowSound();
  chime();
  equal(starts, [30, 30]);
});
