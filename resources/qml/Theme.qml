pragma Singleton
import QtQuick

// Type, motion and art. The colours are `Colour`, from tabletop/palette.py.
QtObject {
    readonly property string serif: Preferences.serif
    readonly property string sans: Preferences.sans
    // Lining figures: both faces would otherwise draw a 1 like an I.
    readonly property var figures: ({
            "lnum": 1
        })
    readonly property real textScale: Preferences.textScale
    readonly property real zoom: Preferences.zoom // of the widgets, in a large window
    readonly property bool calm: Preferences.calm
    readonly property int quick: calm ? 0 : 130
    readonly property int glide: calm ? 0 : 260

    function px(size: real): int {
        return Math.max(1, Math.round(size * textScale));
    }

    // For what stands among the widgets, and grows as they do.
    function grown(size: real): int {
        return px(size * zoom);
    }

    // The colour of a heading on parchment.
    function toneOf(kind: string): color {
        const tones = {
            "tell": Colour.tell_ink,
            "writing": Colour.tell_ink,
            "say": Colour.say_ink,
            "blame": Colour.blame_ink,
            "interrupt": Colour.interrupt_ink,
            "plead": Colour.damson,
            "roll": Colour.damson
        };
        return tones[kind] ?? Colour.lord_ink;
    }

    function art(name: string): url {
        return Qt.resolvedUrl("../art/" + name + ".svg");
    }
}
