"""Puts an emulated phone's page on each small screen in turn, and measures what is on it."""

from pathlib import Path

SCREENS = ((320, 568), (375, 553), (412, 915), (568, 320), (667, 375))
_NARROWEST = (SCREENS[0], SCREENS[3])
_SPEAK = """async (language) => {
    const { modules } = await import(document.querySelector("script[type=module]").src);
    await modules["words.mjs"].loadWords(language);
    modules["dom.mjs"].redraw();
}"""
_MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")


def faults(phone, width, height, in_sight=()):
    phone.page.set_viewport_size({"width": width, "height": height})
    found = phone.page.evaluate(_MEASURE, {"width": width, "height": height, "inSight": list(in_sight)})
    return [f"{width}x{height}: {fault}" for fault in found]


def sweep(phone, *in_sight, keyboard=True, roomy=()):
    """The faults with the keyboard down and up. `roomy` need be in sight only while it is down.

    Russian is the longer, so it goes on every screen, and English on the narrowest.
    """
    found = []
    for language, screens in (("ru", SCREENS), ("en", _NARROWEST)):
        phone.page.evaluate(_SPEAK, language)
        for width, height in screens:
            found += faults(phone, width, height, (*in_sight, *roomy))
            if keyboard:
                found += faults(phone, width, height - (260 if height > width else 160), in_sight)
    phone.page.set_viewport_size({"width": 375, "height": 553})
    return found
