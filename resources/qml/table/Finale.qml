pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The verdict, who blamed whom, the best-loved line, and the way to the next round.
Rectangle {
    id: finale

    required property TableModel table
    required property real u
    readonly property Ending story: table.finale
    readonly property real share: story.goblins.length > 6 ? 0.32 : 0.46 // of the width, for the picture

    objectName: "finale"
    radius: 16 * u
    color: Colour.abyss
    border.color: Colour.blood
    border.width: 3 * u

    NumberAnimation on scale {
        from: 0.6
        to: 1
        duration: 2 * Theme.glide
        easing.type: Easing.OutBack
    }

    FittedWords {
        id: title
        x: Math.round(14 * finale.u)
        y: 8 * finale.u
        width: finale.width - 2 * x
        height: 46 * finale.u
        text: finale.story.title
        color: Colour.gold
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: 30 * finale.u
    }

    Item {
        id: middle
        x: title.x
        y: Math.round(title.y + title.height)
        width: title.width
        height: foot.y - y - 8 * finale.u

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            width: 5 * Math.floor(Math.min(parent.width * finale.share, parent.height * 1.25) / 5)
            height: width * 0.8
            source: finale.story.art ? Theme.art(finale.story.art) : ""
        }

        BlameWeb {
            x: parent.width * (finale.share + 0.02)
            width: parent.width - x
            height: parent.height
            goblins: finale.story.goblins
            blames: finale.story.blames
            u: finale.u
        }
    }

    Column {
        id: foot
        x: title.x
        y: finale.height - height - 14 * finale.u
        width: title.width
        spacing: 9 * finale.u

        Speech {
            width: parent.width
            height: Theme.px(92 * finale.u)
            visible: !!words.heading
            words: finale.story.words
            u: finale.u
        }

        Flow {
            width: parent.width
            visible: finale.table.state.presides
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
