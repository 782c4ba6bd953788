pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One post or event, with the cards that it played.
Rectangle {
    id: passage

    required property PassageRow item
    readonly property bool aside: !item.icon
    property int wordSize: 16
    signal inspected

    height: Math.max(lines.height, aside ? 0 : icon.height) + (aside ? 8 : 18)
    radius: 12
    color: item.found && item.paper === "transparent" ? Colour.paper : item.paper
    border.color: Colour.ember
    border.width: item.found ? 3 : 0
    Accessible.role: Accessible.StaticText
    Accessible.name: [item.heading, item.words, item.footnote].filter(part => part).join(". ")

    Picture {
        id: icon
        x: 12
        y: 9
        width: 48
        height: 48
        source: passage.item.icon
    }

    Column {
        id: lines
        x: passage.aside ? 12 : 72
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 12
        spacing: 3

        Words {
            width: parent.width - (hands.visible ? hands.width + 6 : 0)
            text: passage.item.heading
            color: passage.item.heading_ink
            font.bold: !passage.aside
            font.italic: passage.aside
            font.pixelSize: Theme.px(14)
            wrapMode: Text.Wrap
            horizontalAlignment: passage.aside ? Text.AlignHCenter : Text.AlignLeft
        }
        Prose {
            objectName: "words"
            visible: !!html
            width: parent.width
            html: passage.item.html
            color: passage.item.words_ink
            font.pixelSize: Theme.px(passage.wordSize)
        }
        Paragraph {
            visible: !!text
            text: passage.item.footnote
            color: passage.item.heading_ink
            font.pixelSize: Theme.px(12)
        }
        Flow {
            visible: passage.item.cards.length > 0
            width: parent.width
            topPadding: 4
            spacing: 8

            Repeater {
                model: passage.item.cards

                Hint {
                    width: Math.min(lines.width, Math.max(Theme.px(310), Math.min(Theme.px(360), (lines.width - 9) / 2)))
                    onPressed: passage.inspected()
                }
            }
        }
    }

    Rectangle {
        id: hands
        visible: passage.item.applause > 0
        anchors.right: lines.right
        y: lines.y - 4
        width: count.width + 40
        height: Math.max(24, count.height)
        radius: height / 2
        color: Colour.dusk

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
            text: passage.item.applause
            font.bold: true
            font.pixelSize: Theme.px(13)
        }
    }
}
