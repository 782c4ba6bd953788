import { deepStrictEqual as equal } from "node:assert";
import { fakeClock, provide } from "./browser.mjs";
import { hostServesPages, Link } from "../../../resources/web/table/link.mjs";
import { words } from "../../../resources/web/words.mjs";

words.limits = {
  GREETING_SECONDS: 5,
  PING_SECONDS: 5,
  SILENCE_SECONDS: 15,
  MESSAGES_SECONDS: 10,
  OWN_MESSAGES: 3,
  DRAFT_SECONDS: 0.5,
};

class Socket {
  static OPEN = 1;
  readyState = Socket.OPEN;
  sent = [];
  send = (text) => this.sent.push(JSON.parse(text));
  close = () => (this.readyState = 3);
}

function linked({ greeted = true } = {}) {
  provide({ WebSocket: Socket });
  const seen = { pass: fakeClock(), heard: [], losses: 0 };
  seen.link = new Link((message) => seen.heard.push(message.type), () => seen.losses++);
  seen.arrives = (type) => seen.link.socket.onmessage({ data: JSON.stringify({ type }) });
  seen.sent = () => seen.link.socket.sent.map((message) => message.text ?? message.type);
  if (greeted) seen.arrives("greeting");
  return seen;
}

Deno.test("a host that does not greet is lost, once", () => {
  const table = linked({ greeted: false });
  table.pass(4.9);
  equal(table.losses, 0);
  table.pass(60);
  equal([table.losses, table.link.socket.readyState], [1, 3]);
});

Deno.test("each message puts off the loss of a silent host", () => {
  const table = linked();
  table.pass(14);
  table.arrives("pong");
  table.pass(14);
  equal([table.heard, table.losses], [["greeting", "pong"], 0]);
  table.pass(1);
  equal(table.losses, 1);
});

Deno.test("after a sleep the host has two seconds to answer", () => {
  const table = linked();
  table.link.probe();
  table.pass(2);
  equal([table.sent(), table.losses], [["ping"], 1]);
});

Deno.test("it beats until it is closed, and then does nothing more", () => {
  const table = linked();
  table.link.beat();
  table.pass(10);
  table.link.close();
  table.pass(60);
  equal([table.sent(), table.losses], [["ping", "ping", "ping"], 0]);
});

Deno.test("a burst is held to the host's limit, and arrives whole and in order", () => {
  const table = linked();
  [..."abcde"].forEach((text) => table.link.send({ type: "say", text }));
  table.pass(9.9);
  equal(table.sent(), [..."abc"]);
  table.pass(0.2);
  equal(table.sent(), [..."abcde"]);
});

Deno.test("of drafts made in a hurry only the latest follows the first", () => {
  const table = linked();
  ["T", "Th", "The"].forEach((text) => table.link.sendDraft({ type: "draft", text }));
  equal(table.sent(), ["T"]);
  table.pass(0.5);
  equal(table.sent(), ["T", "The"]);
});

Deno.test("a move does not wait behind a draft, and no draft of it comes after", () => {
  const table = linked();
  ["T", "The"].forEach((text) => table.link.sendDraft({ type: "draft", text }));
  table.link.send({ type: "play" });
  equal(table.sent(), ["T", "play"]);
  table.pass(1);
  equal(table.sent(), ["T", "play"]);
});

Deno.test("only the host's own page counts as its answer", async () => {
  const answers = [];
  for (const outcome of [{ ok: true }, { ok: false }, null]) {
    provide({ fetch: () => (outcome ? Promise.resolve(outcome) : Promise.reject(new TypeError("offline"))) });
    answers.push(await hostServesPages());
  }
  equal(answers, [true, false, false]);
});
