pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One post or event, with the cards that it played.
Rectangle {
    id: passage

    required property var shown
    readonly property bool aside: !shown.icon
    property int wordSize: 16
    signal inspected(var cards)

    height: Math.max(lines.height, aside ? 0 : icon.height) + (aside ? 8 : 18)
    radius: 12
    color: shown.found && shown.inks.paper === "transparent" ? Theme.paper : shown.inks.paper
    border.color: Theme.ember
    border.width: shown.found ? 3 : 0
    Accessible.role: Accessible.StaticText
    Accessible.name: [shown.heading, shown.words, shown.footnote].filter(part => part).join(". ")

    Picture {
        id: icon
        x: 12
        y: 9
        width: 48
        height: 48
        source: passage.shown.icon
    }

    Column {
        id: lines
        x: passage.aside ? 12 : 72
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 12
        spacing: 3

        Words {
            width: parent.width - (hands.visible ? hands.width + 6 : 0)
            text: passage.shown.heading
            color: passage.shown.inks.heading
            font.bold: !passage.aside
            font.italic: passage.aside
            font.pixelSize: Theme.px(14)
            wrapMode: Text.Wrap
            horizontalAlignment: passage.aside ? Text.AlignHCenter : Text.AlignLeft
        }
        Words {
            objectName: "words"
            visible: !!passage.shown.html
            width: parent.width
            textFormat: Text.RichText // escaped in Python
            text: passage.shown.html
            color: passage.shown.inks.words
            font.family: Theme.serif
            font.pixelSize: Theme.px(passage.wordSize)
            wrapMode: Text.Wrap
        }
        Words {
            visible: !!text
            width: parent.width
            text: passage.shown.footnote
            color: passage.shown.inks.heading
            font.pixelSize: Theme.px(12)
            wrapMode: Text.Wrap
        }
        Flow {
            visible: passage.shown.cards.length > 0
            width: parent.width
            topPadding: 4
            spacing: 8

            Repeater {
                model: passage.shown.cards

                Hint {
                    required property var modelData
                    face: modelData
                    width: Math.min(lines.width, Math.max(Theme.px(310), Math.min(Theme.px(360), (lines.width - 9) / 2)))
                    onPressed: passage.inspected(passage.shown.cards)
                }
            }
        }
    }

    Rectangle {
        id: hands
        visible: passage.shown.applause > 0
        anchors.right: lines.right
        y: lines.y - 4
        width: count.width + 40
        height: Math.max(24, count.height)
        radius: height / 2
        color: Theme.dusk

        Picture {
            x: 6
            anchors.verticalCenter: parent.verticalCenter
            width: 20
            height: 20
            source: hands.visible ? Theme.art("clap") : ""
        }
        Words {
            id: count
            x: 30
            anchors.verticalCenter: parent.verticalCenter
            text: passage.shown.applause
            font.bold: true
            font.pixelSize: Theme.px(13)
        }
    }
}
