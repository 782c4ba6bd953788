pragma Singleton
import QtQuick

// The same colours as tabletop/widgets/theme.py.
QtObject {
    readonly property color ink: "#1d1220"
    readonly property color parchment: "#f4e9cf"
    readonly property color paper: "#fffaf0"
    readonly property color night: "#22152e"
    readonly property color abyss: "#130b1a"
    readonly property color dusk: "#33204a"
    readonly property color plum: "#6b4a9c"
    readonly property color lilac: "#c3b2dc"
    readonly property color blood: "#d9503f"
    readonly property color wine: "#5c1626"
    readonly property color ember: "#f07f2a"
    readonly property color gold: "#f0b63a"
    readonly property color goblin: "#7fc24a"
    readonly property color wood: "#8a5a34"
    readonly property color focus: "#4fd8e6"

    // Set through Preferences.qml.
    property string serif
    property string sans
    property real textScale: 1
    property bool calm: false

    readonly property int quick: calm ? 0 : 130
    readonly property int glide: calm ? 0 : 260

    function px(size: real): int {
        return Math.max(1, Math.round(size * textScale));
    }

    // The colour of a heading on parchment.
    function toneOf(kind: string): color {
        const tones = {
            "tell": "#2f6b1c",
            "writing": "#2f6b1c",
            "say": "#1f6670",
            "blame": "#a1410c",
            "interrupt": "#7a4300",
            "plead": "#553a7e",
            "roll": "#553a7e"
        };
        return tones[kind] ?? "#a32a25";
    }

    function art(name: string): url {
        return Qt.resolvedUrl("../art/" + name + ".svg");
    }
}
