pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// How a round ended, its best-loved line, and who blamed whom.
Column {
    id: finale

    required property RoundFacts facts
    readonly property bool crowded: ((facts.blames[0] as BlameRing)?.spots.length ?? 0) > 8
    readonly property real half: width > Theme.px(640) && !crowded ? width / 2 : width
    signal inspected(passage: PassageRow)

    spacing: 4

    Caption {
        text: finale.facts.best_caption
    }
    Caption {
        visible: !best.count
        quiet: true
        text: qsTr("Nobody applauded. Tough crowd.")
    }
    Repeater {
        id: best
        model: finale.facts.best

        Passage {
            required property PassageRow modelData
            item: modelData
            width: finale.width
            wordSize: 19
            color: item.paper === "transparent" ? Colour.paper : item.paper
            border.color: Colour.gold
            border.width: 3
            onInspected: finale.inspected(item)
        }
    }
    Flow {
        width: parent.width

        Column {
            width: finale.half
            spacing: 24

            Caption {
                text: finale.facts.ending
            }
            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(406, parent.width - 36)
                height: (width - 6) * 0.8 + 6
                radius: 4
                color: Colour.ink

                Picture {
                    anchors.fill: parent
                    anchors.margins: 3
                    source: finale.facts.ending_picture
                }
            }
        }
        Column {
            width: finale.half

            Caption {
                text: finale.facts.blames_caption
            }
            Caption {
                visible: !blames.count
                quiet: true
                text: qsTr("Nobody blamed anybody. Suspicious.")
            }
            Repeater {
                id: blames
                model: finale.facts.blames

                Blames {
                    required property BlameRing modelData
                    drawn: modelData
                    x: (finale.half - width) / 2
                    width: Math.min(finale.half, 0.8 * drawn.side)
                }
            }
        }
    }
}
