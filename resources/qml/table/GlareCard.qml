import QtQuick
import ".."

Card {
    property int level: 1

    paper: level > 2 ? Colour.crimson : level > 1 ? Colour.garnet : Colour.wine
    ink: Colour.parchment
    face: ({
        "title": qsTranslate("tabletop", "Withering Glare"),
        "text": [qsTranslate("tabletop", "He has noticed you."), qsTranslate("tabletop", "Something smells of burning."), qsTranslate("tabletop", "Start begging.")][level - 1],
        "picture": String(Theme.art("glare-" + level))
    })
}
