// The WebSocket to the host: it beats, paces itself, and knows when it is dead. See tabletop/client/guest.py.

import { words } from "../words.mjs";

const WAKING_SECONDS = 2; // a socket that slept may look open and be dead

/** If so, and yet no socket opens, the fault is not the Wi-Fi's or the firewall's. */
export function hostServesPages() {
  return fetch("/", { cache: "no-store" }).then((response) => response.ok, () => false);
}

export class Link {
  constructor(hear, lost) {
    this.lost = lost;
    this.outbox = [];
    this.draft = null;
    this.sent = [];
    this.draftSent = -Infinity;
    this.timers = {};
    this.socket = new WebSocket(`ws://${location.host}/`);
    this.socket.onclose = () => this.lose();
    this.socket.onmessage = (event) => {
      this.expectWithin(words.limits.SILENCE_SECONDS);
      hear(JSON.parse(event.data));
    };
    this.expectWithin(words.limits.GREETING_SECONDS);
  }

  close() {
    Object.values(this.timers).forEach(clearTimeout);
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  send(/** @type {Wire.ToHost} */ message) {
    if (message.type === "play") this.draft = null; // it would arrive after the post that it became
    this.outbox.push(message);
    this.flush();
  }

  /** Only the latest draft is worth sending. */
  sendDraft(draft) {
    this.draft = draft;
    this.flush();
  }

  beat() {
    this.send({ type: "ping" });
    this.later("beat", words.limits.PING_SECONDS, () => this.beat());
  }

  probe() {
    this.beat();
    this.expectWithin(WAKING_SECONDS);
  }

  flush() {
    const limits = words.limits;
    while (this.socket.readyState === WebSocket.OPEN && (this.outbox.length || this.draft)) {
      const now = performance.now() / 1000;
      this.sent = this.sent.filter((time) => time + limits.MESSAGES_SECONDS > now);
      const wait = Math.max(
        this.sent.length < limits.OWN_MESSAGES ? 0 : this.sent[0] + limits.MESSAGES_SECONDS - now,
        this.outbox.length ? 0 : this.draftSent + limits.DRAFT_SECONDS - now,
      );
      if (wait > 0) {
        this.later("flush", wait, () => this.flush());
        return;
      }
      this.sent.push(now);
      if (this.outbox.length) {
        this.socket.send(JSON.stringify(this.outbox.shift()));
      } else {
        this.socket.send(JSON.stringify(this.draft));
        this.draft = null;
        this.draftSent = now;
      }
    }
  }

  expectWithin(seconds) {
    this.later("silence", seconds, () => this.lose());
  }

  later(name, seconds, action) {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(action, seconds * 1000);
  }

  lose() {
    this.close();
    this.lost();
  }
}
