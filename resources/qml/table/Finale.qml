pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../stage"

// The loser's end, who blamed whom, the best-loved line, and the way to the next round.
Item {
    id: finale

    required property TableModel table
    required property real u
    readonly property Ending story: table.finale
    readonly property bool executed: story.end.layers.length > 0

    objectName: "finale"

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: title.height / 2
        radius: 16 * finale.u
        color: Qt.alpha(Colour.abyss, 0.9)
        border.color: Colour.ink
        border.width: 3 * finale.u
    }

    Streamer {
        id: title
        anchors.horizontalCenter: parent.horizontalCenter
        height: Math.round(48 * finale.u)
        widest: finale.width
        text: finale.story.title
    }

    Item {
        id: middle
        x: Math.round(14 * finale.u)
        y: Math.round(title.height + 16 * finale.u)
        width: finale.width - 2 * x
        height: foot.y - y - 8 * finale.u

        Rectangle {
            id: frame

            readonly property real ratio: finale.executed ? 800 / 450 : 1.25
            readonly property real share: !finale.story.blames.length ? 1 : finale.story.goblins.length > 6 ? 0.52 : 0.6

            x: Math.round((parent.width * share - width) / 2)
            y: Math.round((parent.height - height - (caption.visible ? caption.height : 0)) / 2)
            width: Math.round(Math.min(parent.width * share, (parent.height - (caption.visible ? caption.height : 0)) * ratio))
            height: Math.round((width - 2 * border.width) / ratio) + 2 * border.width
            color: Colour.ink
            border.color: Colour.gold
            border.width: Math.round(3 * finale.u)

            EndScene {
                x: frame.border.width
                y: x
                width: frame.width - 2 * x
                visible: finale.executed
                end: finale.story.end
            }

            Picture {
                anchors.fill: parent
                anchors.margins: frame.border.width
                source: finale.executed ? "" : Theme.art("adjourned")
            }

            FittedWords {
                id: caption
                objectName: "end"
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height
                width: middle.width * frame.share
                height: 34 * finale.u
                visible: finale.executed
                text: finale.story.end.caption
                color: Colour.candle
                font.family: Theme.serif
                font.italic: true
                font.pixelSize: 21 * finale.u
                wrapMode: Text.Wrap
            }
        }

        BlameWeb {
            x: parent.width * (frame.share + 0.01)
            width: Math.max(1, parent.width - x)
            height: parent.height
            visible: blames.length > 0
            goblins: finale.story.goblins
            blames: finale.story.blames
            u: finale.u
        }
    }

    Column {
        id: foot
        x: middle.x
        y: finale.height - height - 14 * finale.u
        width: middle.width
        spacing: 9 * finale.u

        QuoteBox {
            width: parent.width
            height: Math.round((quote.html.length > width / unit / 6 ? 140 : 92) * finale.u)
            unit: 0.66 * finale.u
            visible: !!quote.heading
            quote: finale.story.words
        }

        Flow {
            width: parent.width
            visible: !!finale.table.gestures
            spacing: 7 * finale.u

            Repeater {
                model: finale.story.heirs

                PushButton {
                    required property Heir modelData
                    required property int index
                    objectName: "crown-" + modelData.id
                    text: modelData.caption
                    look: index ? "" : "primary"
                    unit: 1.1 * finale.u
                    onPressed: finale.table.gestures?.crown(modelData.id)
                }
            }

            PushButton {
                objectName: "next_round"
                visible: finale.story.next_round
                text: qsTr("Next round")
                look: "primary"
                unit: 1.1 * finale.u
                onPressed: finale.table.accept("next_round")
            }

            PushButton {
                objectName: "end_evening"
                visible: finale.story.end_evening
                text: qsTr("End the evening")
                look: "quiet"
                unit: 1.1 * finale.u
                onPressed: finale.table.accept("end_evening")
            }

            PushButton {
                objectName: "take_back"
                visible: finale.table.state.open.includes("take_back")
                text: qsTr("Take back")
                look: "quiet"
                unit: 1.1 * finale.u
                onPressed: finale.table.command("take_back")
            }
        }
    }
}
