pragma Translator: "tabletop"
import QtQuick
import ".."

Card {
    property int level: 1

    paper: level > 2 ? "#8c1c22" : level > 1 ? "#74202a" : Theme.wine
    ink: Theme.parchment
    face: ({
        "title": qsTr("Withering Glare"),
        "text": [qsTr("He has noticed you."), qsTr("Something smells of burning."), qsTr("Start begging.")][level - 1],
        "picture": String(Theme.art("glare-" + level))
    })
}
