pragma ComponentBehavior: Bound
import QtQuick
import ".."

// How a round ended, its best-loved line, and who blamed whom.
Column {
    id: finale

    required property var facts
    readonly property bool crowded: (facts.blames?.[0]?.spots.length ?? 0) > 8
    readonly property real half: width > Theme.px(640) && !crowded ? width / 2 : width
    signal inspected(var cards)

    spacing: 4

    Caption {
        text: finale.facts.bestCaption ?? ""
    }
    Caption {
        visible: !best.count
        quiet: true
        text: finale.facts.noApplause ?? ""
    }
    Repeater {
        id: best
        model: finale.facts.best

        Passage {
            required property var modelData
            shown: modelData
            width: finale.width
            wordSize: 19
            color: shown.inks.paper === "transparent" ? Theme.paper : shown.inks.paper
            border.color: Theme.gold
            border.width: 3
            onInspected: cards => finale.inspected(cards)
        }
    }
    Flow {
        width: parent.width

        Column {
            width: finale.half
            spacing: 24

            Caption {
                text: finale.facts.ending ?? ""
            }
            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(406, parent.width - 36)
                height: (width - 6) * 0.8 + 6
                radius: 4
                color: Theme.ink

                Picture {
                    anchors.fill: parent
                    anchors.margins: 3
                    source: finale.facts.endingPicture ?? ""
                }
            }
        }
        Column {
            width: finale.half

            Caption {
                text: finale.facts.blamesCaption ?? ""
            }
            Caption {
                visible: !blames.count
                quiet: true
                text: finale.facts.noBlame ?? ""
            }
            Repeater {
                id: blames
                model: finale.facts.blames

                Blames {
                    required property var modelData
                    drawn: modelData
                    x: (finale.half - width) / 2
                    width: Math.min(finale.half, 0.8 * drawn.side)
                }
            }
        }
    }
}
