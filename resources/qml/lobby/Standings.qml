pragma ComponentBehavior: Bound
pragma Translator: "tabletop"
import QtQuick
import ".."

// The evening so far: who was executed and glared at, the worst first.
Rectangle {
    id: board

    required property LobbyScene scene
    required property real unit
    readonly property real line: Math.round(26 * unit)

    objectName: "standings"
    implicitHeight: list.y + list.count * line + 8 * unit
    radius: 8 * unit
    color: Colour.parchment
    border.color: list.activeFocus ? Colour.focus : Colour.ink
    border.width: 3 * unit

    FittedWords {
        x: 10 * board.unit
        y: 5 * board.unit
        width: emblems.x - x
        height: 32 * board.unit
        text: qsTr("Hall of shame")
        color: Colour.lord_ink
        font.family: Theme.serif
        font.weight: Font.Black
        font.pixelSize: 19 * board.unit
        horizontalAlignment: Text.AlignLeft
    }

    Row {
        id: emblems
        x: list.x + list.width - width
        y: 8 * board.unit

        Repeater {
            model: ["skull", "eye-2"]

            Picture {
                required property string modelData

                width: board.line
                height: board.line
                source: Theme.art(modelData)
            }
        }
    }

    ListView {
        id: list
        x: 8 * board.unit
        y: 38 * board.unit
        width: board.width - x - (scroller.visible ? scroller.width : x)
        height: board.height - y - 6 * board.unit
        clip: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        model: board.scene.standings
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Hall of shame")

        delegate: Row {
            id: entry

            required property LobbyStanding modelData

            Accessible.role: Accessible.ListItem
            Accessible.name: modelData.spoken

            Picture {
                width: board.line
                height: board.line
                source: Theme.art(entry.modelData.portrait)
            }

            Words {
                width: list.width - 3 * board.line
                height: board.line
                leftPadding: 4 * board.unit
                text: entry.modelData.name
                color: Colour.ink
                font.bold: true
                font.pixelSize: 17 * board.unit
                verticalAlignment: Text.AlignVCenter
                elide: Text.ElideRight
            }

            Repeater {
                model: [entry.modelData.executions, entry.modelData.glares]

                FittedWords {
                    required property int modelData

                    width: board.line
                    height: board.line
                    text: modelData || "·"
                    color: Colour.lord_ink
                    font.bold: true
                    font.pixelSize: 18 * board.unit
                }
            }
        }
    }

    Scroller {
        id: scroller
        x: board.width - width - 2
        y: list.y
        height: list.height
        view: list
        tint: Colour.tan
    }
}
