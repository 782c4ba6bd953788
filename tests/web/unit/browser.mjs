// What the page's modules expect of a browser. Import it before them. Each test file gets its own.

export function provide(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

/** Time stands still, except as `pass(seconds)` moves it. */
export function fakeClock() {
  const timers = new Map();
  let now = 0;
  let count = 0;
  performance.now = () => now;
  provide({
    setTimeout: (action, delay) => timers.set(++count, { action, due: now + delay }) && count,
    clearTimeout: (id) => timers.delete(id),
  });
  return function pass(seconds) {
    const end = now + seconds * 1000;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      now = timer.due;
      timer.action();
    }
    now = end;
  };
}

const saved = new Map();

provide({
  location: { host: "table.test:47713" },
  localStorage: { getItem: (name) => saved.get(name) ?? null, setItem: (name, value) => saved.set(name, value) },
});
