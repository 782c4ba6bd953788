pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// How a round ended, its best-loved line, and who blamed whom.
Column {
    id: finale

    required property RoundFacts facts
    readonly property bool crowded: ((facts.blames[0] as BlameRing)?.spots.length ?? 0) > 8
    readonly property real half: width > Theme.px(640 * Theme.zoom) && !crowded ? width / 2 : width
    signal inspected(passage: PassageRow)
    signal pictureWanted

    spacing: 4 * Theme.zoom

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
            framed: true
            onPictureWanted: finale.pictureWanted()
            onInspected: finale.inspected(item)
        }
    }
    Flow {
        width: parent.width

        Column {
            width: finale.half
            spacing: 24 * Theme.zoom

            Caption {
                text: finale.facts.ending
            }
            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(406 * Theme.zoom, parent.width - 36 * Theme.zoom)
                height: (width - 6 * Theme.zoom) * 0.8 + 6 * Theme.zoom
                radius: 4 * Theme.zoom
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
                    width: Math.min(finale.half, 0.8 * drawn.side * Theme.zoom)
                }
            }
        }
    }
}
