import QtQuick
import ".."

Card {
    property int level: 1

    paper: level > 2 ? Colour.crimson : level > 1 ? Colour.garnet : Colour.wine
    ink: Colour.parchment
    title: qsTranslate("tabletop", "Withering Glare")
    line: [qsTranslate("tabletop", "He has noticed you."), qsTranslate("tabletop", "Something smells of burning."), qsTranslate("tabletop", "Start begging.")][level - 1]
    art: Theme.art("glare-" + level)
}
