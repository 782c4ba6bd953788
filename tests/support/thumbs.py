"""A thumb that taps everything twice, and a census of the controls that it has seen, tapped and never been shown."""

import itertools
import json
import re

from playwright.sync_api import expect

from tabletop.net.http import Request
from tabletop.net.web_files import page_file
from tests.support.phones import Finger

_MAKES_A_CONTROL = re.compile(
    r"(?<!function )\b(\w*[bB]utton|seatTile|choice|textBox|draftBox)\(|\bh\(\s*\"(button|a|input|summary)\b"
)
# A control goes by where it is and what it says. Seats, cards and the like go by their kind.
_WATCH = r"""
const CONTROLS = "button, a[href], summary, label, input, textarea, select, [role=button], [role=tab]";
const KINDS = { "dialog": "shade", "[data-seat]": "seat", "[data-card]": "card", ".portrait": "face",
    ".spoiler summary": "spoiler", ".mission": "mission", ".why": "reason", ".cited": "card", ".way-back": "way back",
    ".applaud": "applause seal", "[data-action]": "action card", "[data-sheet=house] .option": "figure",
    ".paint": "paint", ".tools [aria-pressed]": "tool", "label.round": "photo" };
const PLACES = ".decision, .tip, .dock, .tabs, .top, .door, .strip, .hand, .lobby, .finale, .feed, .board";
window.controlName = (control) => {
    const kind = Object.entries(KINDS).find(([selector]) => control.matches(selector))?.[1];
    const label = kind ?? (control.id || control.getAttribute("aria-label") || control.textContent);
    const name = label.replace(/: .*|[\d!]+$/g, "").replace(/\b(Rigor|Grub|Ugg|Snik|Cat)\b/g, "NAME").trim();
    const sheet = control.closest("dialog")?.dataset.sheet;
    if (control.matches(".writing button:not(.composer > *)")) return `text box: ${name}`;
    if (sheet) return ["shade", "Close"].includes(name) ? `sheet: ${name}` : `${sheet} sheet: ${name}`;
    return `${control.closest(PLACES)?.className.replace("seats ", "").split(" ")[0]}: ${name}`;
};
const log = { sent: [], taken: [], presses: 0 }, seen = new Set();
new MutationObserver(() => {
    if (document.documentElement.lang !== "en") return;
    for (const each of document.querySelectorAll("#page *"))
        if ((each.matches(CONTROLS) || each.onclick) && !each.disabled && !each.matches("label *"))
            seen.add(controlName(each));
}).observe(document, { subtree: true, childList: true, characterData: true });
addEventListener("pointerup", (event) => (log.presses += event.isTrusted && event.pointerType === "touch"), true);
document.addEventListener("click", ({ target }) => {
    const control = target.closest("label") ?? (target.matches("dialog") ? target : target.closest(CONTROLS));
    // A label passes its click on to its switch.
    if (control && !(control.control && target !== control.control)) log.taken.push(controlName(control));
}, true);
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    const { type, moves } = JSON.parse(text);
    const told = moves?.map((move) => [move.do, move.goblin, ...move.cards].filter(Boolean).join(" ")).join(" + ");
    if (!["ping", "draft", "piece"].includes(type)) log.sent.push(told ?? type);
    send.call(this, text);
};
window.hasSent = () => log.sent.length > 0;
const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.hasTaken = async () => log.taken.length > 0 || (await drawn(), await drawn(), log.taken.length > 0);
window.takeLog = () => drawn().then(() => {
    const sheet = document.querySelector("dialog")?.dataset.sheet ?? "";
    const all = Object.assign({ sheet, seen: [...seen] }, log);
    Object.assign(log, { sent: [], taken: [], presses: 0 });
    return all;
});
"""


class Census:
    def __init__(self):
        self.seen, self.tapped, self.sheets, self.drawn = set(), set(), set(), set()
        self.script = page_file(Request("GET", f"/{'0' * 16}/main.mjs", {}, {})).body.decode()
        self.makers = {found.start() for found in _MAKES_A_CONTROL.finditer(self.script)}

    def cover(self, scripts):
        """Chromium's record of which blocks have run. The narrowest range around a place speaks for it."""
        for script in (script for script in scripts if script["url"].endswith("/main.mjs")):
            ranges = [each for function in script["functions"] for each in function["ranges"]]
            for at in self.makers:
                around = [each for each in ranges if each["startOffset"] <= at < each["endOffset"]]
                if around and min(around, key=lambda each: each["endOffset"] - each["startOffset"])["count"]:
                    self.drawn.add(at)

    def _source_of(self, at):
        *_, start = re.finditer(r'^modules\["(.+?)"\]', self.script[:at], re.MULTILINE)
        return start[1], self.script.count("\n", start.start(), at) + 1

    def pool(self, folder, name):
        """Leaves its findings in the folder and takes in all that are there. Returns how many those are."""
        findings = self.seen, self.tapped, self.sheets, self.drawn
        (folder / name).write_text(json.dumps([list(each) for each in findings]), "utf-8")
        (folder / name).rename(folder / f"{name}.census")
        paths = list(folder.glob("*.census"))
        for path in paths:
            for mine, theirs in zip(findings, json.loads(path.read_text("utf-8")), strict=True):
                mine.update(theirs)
        return len(paths)

    def missed(self):
        listed = re.search(r"const SHEETS = \{(.*?)\};", self.script, re.DOTALL)[1]
        lines = set(map(self._source_of, self.makers - self.drawn))
        return [
            *(f"never opened: the {name} sheet" for name in sorted(set(re.findall(r"(\w+):", listed)) - self.sheets)),
            *(f"never drawn: the control at {name}:{line}" for name, line in sorted(lines)),
            *(f"never tapped: {name}" for name in sorted(self.seen - self.tapped)),
        ]


class Thumb:
    def __init__(self, phone, census):
        self.phone, self._census, self._sheet = phone, census, ""
        self._finger, self._pauses = Finger(phone), itertools.cycle((0.12, 0.25, 0.18))
        phone.page.add_init_script(f"{{{_WATCH}}}")
        self._profiler = phone.page.context.new_cdp_session(phone.page)
        self._profiler.send("Profiler.enable")
        self._profiler.send("Profiler.startPreciseCoverage", {"callCount": True, "detailed": True})

    def finish(self):
        """Before the page goes, and its records with it."""
        self.forget()
        self._census.cover(self._profiler.send("Profiler.takePreciseCoverage")["result"])

    def forget(self):
        """After the test has done something to the phone by other means."""
        log = self.phone.page.evaluate("takeLog()")
        self._census.seen.update(log["seen"])
        self._census.sheets.add(log["sheet"])
        self._sheet = log["sheet"]
        return log

    def find(self, name):
        """A button by its name, or anything by `css=…`."""
        within = self.phone("dialog, body:not(:has(dialog))")
        return (
            within.locator(name) if name[:4] == "css=" else within.get_by_role("button", name=name, exact=True)
        ).first

    def _land(self, control, spot=None):
        """One tap. If news from the host moves or bars the control just then, it is made again."""
        for _ in range(3):
            self._finger.tap(spot or self._finger.aim(control))
            if self.phone.page.evaluate("hasTaken"):
                return
            assert self.forget()["sent"] == []
        raise AssertionError(f"{control} takes no tap")

    def __call__(self, name, sends="", opens=None, shows="", hides="", saves="", spot=None, repeats=False):
        """Double-taps a control, and asserts its effect and that nothing else came of it.

        `sends` is the one request. `opens` is the sheet that is then open, or "" for none; a request closes its sheet.
        `shows` and `hides` are selectors, and `saves` is text in the one download. One that `repeats` takes both taps.
        """
        page, control = self.phone.page, self.phone("dialog:not([data-guarded])") if spot else self.find(name)
        assert sends or shows or hides or saves or opens not in (None, self._sheet), f"{name} needs an effect"
        sheet = opens if opens is not None else "" if sends else self._sheet
        known_as = control.evaluate("controlName")
        shown, hidden = shows and self.phone(shows), hides and self.phone(hides)
        assert not (shown and shown.count()), f"{shows} was there before {known_as}"
        assert not hidden or hidden.count(), f"{hides} was not there before {known_as}"
        downloads = []
        page.on("download", note := lambda download: downloads.append(download))

        def has_its_effect():
            if shown:
                expect(shown.first, f"{known_as} should show {shows}").to_be_attached()
            if hidden:
                expect(hidden, f"{known_as} should hide {hides}").to_have_count(0)
            if sends:
                page.wait_for_function("hasSent", polling=20)
            if saves and not downloads:
                page.wait_for_event("download")
            expected = f"dialog[data-sheet={sheet}]" if sheet else "body:not(:has(dialog, .dock[aria-busy=true]))"
            expect(self.phone(expected), f"{known_as} should leave open: {sheet or 'no sheet'}").to_be_attached()

        self._land(control, spot)
        if not repeats:
            has_its_effect()  # however slow the machine, the second tap meets whatever the first has brought up
        self._finger.tap_again(next(self._pauses))
        has_its_effect()
        log = self.forget()
        page.remove_listener("download", note)
        happened = log["presses"], log["sent"], log["sheet"], log["taken"], len(downloads)
        meant = 2, [sends] if sends else [], sheet, [known_as] * (2 if repeats else 1), 1 if saves else 0
        assert happened == meant, f"{known_as}: touches, requests, sheet, clicks, downloads: {happened}, not {meant}"
        assert not saves or saves.encode() in downloads[0].path().read_bytes()
        self._census.tapped.add(known_as)

    def write(self, id, text, sends=""):
        """Double-taps a field, which must take the focus, and types."""
        field = self.phone(f"#{id}")
        field.blur()
        self._land(field)
        self._finger.tap_again(next(self._pauses))
        expect(field).to_be_focused()
        field.select_text()
        self.phone.page.keyboard.insert_text(text)
        expect(field).to_have_value(text)
        if sends:
            self.phone.page.wait_for_function("hasSent", polling=20)
        assert self.forget()["sent"] == ([sends] if sends else [])
        self._census.tapped.add(field.evaluate("controlName"))

    def choose(self, name, file):
        """Double-taps a control that asks the system for a file, and gives it this one."""
        control = self.find(name)
        known_as = control.evaluate("controlName")
        with self.phone.page.expect_file_chooser() as asked:
            self._land(control)
        self._finger.tap_again(next(self._pauses))
        assert self.forget()["taken"] == [known_as]
        asked.value.set_files(file)
        self._census.tapped.add(known_as)

    def slide(self, name):
        """A tap in the middle of a slider moves it there."""
        control = self.find(name)
        before = control.input_value()
        self._finger.tap(self._finger.aim(control))
        expect(control).not_to_have_value(before)
        self.forget()
        self._census.tapped.add(control.evaluate("controlName"))

    def go(self, *names):
        """Single taps, on the way to a control."""
        for name in names:
            self._land(self.find(name))
            self.forget()
            expect(self.phone(".dock[aria-busy=true]")).to_have_count(0)
        self.forget()
