"""For the soak: the phone page in Chromium, making random open moves through its own link. SIGUSR1 reloads it."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.support.browsers import HOST_NAME
from tests.support.peers import LOOPBACK
from tests.support.phones import OFFLINE
from tests.support.programs import CODE

STEP_MS = 400
ACT = """async () => {
    const { modules } = await import(document.querySelector("script[type=module]").src);
    const [{ state, changeSettings }, guest, easel] =
        ["state", "guest", "sketch"].map((name) => modules[`table/${name}.mjs`]);
    if (state.greeting && !state.ticket.admitted && !state.knocking) {
        changeSettings({ name: "Goblin", calm: true, awake: false, chime: false });
        guest.knock(false);
    }
    if (state.parted === "closed") return [state.story.you, state.story.entries];
    const view = state.view;
    if (!view || !state.linked || state.ticket.unanswered.length) return state.story.n;
    const odds = { tell: 1, blame: 1, summon: 1, resume: 1, seat: 1, crown: 1, start: 1, plead: 0.5, concede: 0.2,
        execute: 0.5, pardon: 0.2, glare: 0.03, interrupt: 0.02, swap: 0.02, frown: 0.05, vote_execute: 0.3 };
    const [offer] = [...view.offers.filter((each) => !each.why), ...view.table_offers]
        .filter((each) => Math.random() < odds[each.do]).sort(() => Math.random() - 0.5);
    if (offer?.request) guest.ask(offer.request);
    else if (offer) {
        const move = { do: offer.do, goblin: offer.goblin, cards: offer.card ? [offer.card] : [], aim: offer.aim };
        guest.ask({ type: "play", round: view.round, moves: [{ ...move, text: [{ text: "So." }] }] });
    } else if (view.made.length > 5) guest.ask({ type: "discard", post: view.made[0].post });
    else if (Math.random() < 0.02) guest.askWithPicture("A card", easel.canvas().toDataURL().split(",")[1], {});
    return state.story.n;
}"""


def main() -> None:
    home, reloads = Path(os.environ["TABLETOP_HOME"]), []
    signal.signal(signal.SIGUSR1, lambda *_: reloads.append(True))
    address, port = sys.argv[1].split(":")
    options = [option.replace(LOOPBACK, address) for option in OFFLINE]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=options).new_page(
            viewport={"width": 375, "height": 553}, has_touch=True
        )
        page.on("pageerror", lambda error: (home / "logs").mkdir(parents=True, exist_ok=True) or print(error))
        reloads.append(True)
        heard = None
        while not isinstance(heard, list):
            try:
                if reloads:
                    page.goto("about:blank")
                    page.goto(f"http://{HOST_NAME}:{port}/#code={CODE}", timeout=5000)
                    page.locator(".door, main.table").wait_for(timeout=5000)
                    reloads.clear()
                if (now := page.evaluate(ACT)) != heard and isinstance(now, int):
                    print(f"{now:>4}  ", flush=True)
                heard = now
            except Error:  # the page cannot be loaded while the host is down
                reloads.append(True)
            page.wait_for_timeout(STEP_MS)
    home.mkdir(exist_ok=True)
    (home / "story.json").write_text(json.dumps(heard), "utf-8")


if __name__ == "__main__":
    main()
