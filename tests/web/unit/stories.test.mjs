import { deepStrictEqual as equal, ok } from "node:assert";
import { isDue, secondsToWait } from "../../../resources/web/table/editions.mjs";
import { readOn } from "../../../resources/web/table/reading.mjs";
import { fileOf, keep, labels, overflow } from "../../../resources/web/table/shelf.mjs";

const copy = (more) => ({ edition: 10, finished: true, language: "en", size: 500e3, ...more });
const ended = (...verdicts) =>
  new Map(verdicts.map((verdict, index) => [index + 1, { round: index + 1, summary: verdict ? { verdict } : undefined }]));
const playing = (round) => ({ round, phase: "excuses" });

Deno.test("a finale opens once, and stays through later rounds and their endings", () => {
  const opened = readOn({ reading: 0, met: 0 }, ended(10), { round: 1, phase: "over" });
  equal(opened, { reading: 1, met: 10 });
  equal(readOn(opened, ended(10, 20), playing(3)).reading, 1);
  equal(readOn({ reading: 0, met: 10 }, ended(10), playing(2)).reading, 0);
});

Deno.test("a take-back closes the finale, and opens no earlier one", () => {
  const closed = readOn({ reading: 2, met: 20 }, ended(10, 0), playing(2));
  equal(closed, { reading: 0, met: 20 });
  equal(readOn(closed, ended(10, 22), playing(3)).reading, 2);
});

Deno.test("a sleeper wakes to the latest finale, and a newcomer only to one that is on the table", () => {
  equal(readOn({ reading: 0, met: 10 }, ended(10, 20, 30), playing(4)).reading, 3);
  equal(readOn({ reading: 0, met: null }, ended(10), playing(2)), { reading: 0, met: 10 });
  equal(readOn({ reading: 0, met: null }, ended(10), { round: 1, phase: "over" }).reading, 1);
});

Deno.test("a finished story is due when it is missing, changed or in another language", () => {
  const kept = [undefined, copy({ edition: 9 }), copy({ language: "ru" }), copy()];
  equal(kept.map((each) => isDue(each, copy(), false)), [true, true, true, false]);
});

Deno.test("a round in play is due only at closing time, or to replace a verdict that was taken back", () => {
  const wanted = copy({ edition: 12, finished: false });
  equal([undefined, copy({ finished: false }), copy()].map((kept) => isDue(kept, wanted, false)), [false, false, true]);
  ok(isDue(undefined, wanted, true));
});

Deno.test("phones ask in turn, later for mere applause, and ever more seldom after failures", () => {
  const waits = Array.from({ length: 40 }, (_, place) => secondsToWait(undefined, copy(), place, 0));
  ok(waits[0] < 0.5 && waits[39] < 7 && waits.slice(1).every((wait, index) => wait - waits[index] > 0.1));
  ok(secondsToWait(copy(), copy(), 0, 0) > 3 && secondsToWait(copy({ size: 20e6 }), copy(), 0, 0) > 30);
  ok(secondsToWait(copy({ language: "ru" }), copy(), 0, 0) < 0.5);
  equal([3, 99].map((failures) => Math.floor(secondsToWait(undefined, copy(), 0, failures))), [7, 60]);
});

Deno.test("the oldest stories make way, and never the newest", () => {
  const all = [2, 3, 1].map((at) => ({ at, size: 10 }));
  equal([30, 25, 5].map((bytes) => overflow(all, bytes).map(({ at }) => at)), [[], [1], [2, 1]]);
});

Deno.test("without IndexedDB the latest stories stay in memory, and the rest are not said to be kept", async () => {
  console.info = () => {};
  for (const at of [1, 2, 3]) await keep({ key: `t/${at}`, at, size: 15e6 }, `story ${at}`);
  equal([...labels.keys()], ["t/2", "t/3"]);
  equal([await fileOf("t/1"), await fileOf("t/2")], [undefined, "story 2"]);
});
