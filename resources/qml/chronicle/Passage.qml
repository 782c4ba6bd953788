pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One post or event, with the cards that it played.
Rectangle {
    id: passage

    required property PassageRow item
    readonly property bool aside: !item.icon
    property bool framed: false // as one of the best
    property bool chosen: false // by the keyboard
    readonly property string pictureName: qsTr("Save as a picture…")
    signal inspected
    signal pictureWanted

    height: Math.max(lines.height, aside ? 0 : icon.height) + (aside ? 8 * Theme.zoom : 18 * Theme.zoom)
    radius: 12 * Theme.zoom
    color: (item.found || framed) && item.paper === "transparent" ? Colour.paper : item.paper
    border.color: chosen ? Colour.focus_on_paper : item.found ? Colour.ember : framed ? Colour.gold : Colour.ink
    border.width: chosen || item.found || framed ? 3 * Theme.zoom : item.paper === "transparent" ? 0 : 2 * Theme.zoom
    Accessible.role: Accessible.StaticText
    Accessible.focused: chosen
    Accessible.name: [item.heading, item.words, item.action, item.footnote].filter(part => part).join(". ")

    Picture {
        id: icon
        x: 12 * Theme.zoom
        y: 9 * Theme.zoom
        width: 48 * Theme.zoom
        height: 48 * Theme.zoom
        source: passage.item.icon
    }

    Column {
        id: lines
        x: passage.aside ? 12 * Theme.zoom : 72 * Theme.zoom
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 12 * Theme.zoom
        spacing: 3 * Theme.zoom

        Words {
            width: parent.width - marks.width
            height: Math.max(implicitHeight, marks.height - 4 * Theme.zoom)
            text: passage.item.heading
            color: passage.item.heading_ink
            font.bold: !passage.aside
            font.italic: passage.aside
            font.pixelSize: Theme.px((passage.aside ? 16 : 18) * Theme.zoom)
            wrapMode: Text.Wrap
            horizontalAlignment: passage.aside ? Text.AlignHCenter : Text.AlignLeft
        }
        Prose {
            objectName: "words"
            visible: !!html
            width: parent.width
            html: passage.item.html
            color: passage.item.words_ink
            font.pixelSize: Theme.px((passage.framed ? 21 : 18) * Theme.zoom)
        }
        Row {
            visible: !!passage.item.action
            spacing: 6 * Theme.zoom

            Repeater {
                model: passage.item.action_pictures

                Picture {
                    required property string modelData
                    width: 60 * Theme.zoom
                    height: 48 * Theme.zoom
                    source: modelData
                }
            }
            Paragraph {
                objectName: "action"
                anchors.verticalCenter: parent.verticalCenter
                width: lines.width - 66 * Theme.zoom * passage.item.action_pictures.length
                text: passage.item.action
                color: passage.item.heading_ink
                font.pixelSize: Theme.px(16 * Theme.zoom)
            }
        }
        Paragraph {
            visible: !!text
            text: passage.item.footnote
            color: passage.item.heading_ink
            font.pixelSize: Theme.px(15 * Theme.zoom)
        }
        Flow {
            visible: passage.item.cards.length > 0
            width: parent.width
            topPadding: 4 * Theme.zoom
            spacing: 8 * Theme.zoom

            Repeater {
                model: passage.item.cards

                Hint {
                    width: Math.min(lines.width, Math.max(Theme.px(300 * Theme.zoom), Math.min(Theme.px(400 * Theme.zoom), (lines.width - 9) / 2)))
                    onPressed: passage.inspected()
                }
            }
        }
    }

    HoverHandler { id: hover }

    Row {
        id: marks
        anchors.right: lines.right
        y: lines.y - 3 * Theme.zoom
        spacing: 6 * Theme.zoom

        Rectangle {
            id: hands
            visible: passage.item.applause > 0
            width: count.width + 42 * Theme.zoom
            height: Math.max(26 * Theme.zoom, count.height)
            radius: height / 2
            color: Colour.plum

            Picture {
                x: 6 * Theme.zoom
                anchors.verticalCenter: parent.verticalCenter
                width: 22 * Theme.zoom
                height: width
                source: hands.visible ? Theme.art("clap") : ""
            }
            Words {
                id: count
                x: 32 * Theme.zoom
                anchors.verticalCenter: parent.verticalCenter
                text: passage.item.applause
                font.bold: true
                font.pixelSize: Theme.px(17 * Theme.zoom)
            }
        }
        Picture {
            objectName: "picture"
            visible: passage.item.quotable
            width: 28 * Theme.zoom
            height: width
            opacity: hover.hovered || passage.framed || passage.chosen ? 1 : 0.45
            source: visible ? "frame.svg" : ""
            Accessible.role: Accessible.Button
            Accessible.name: passage.pictureName
            Accessible.onPressAction: passage.pictureWanted()

            ClickArea {
                id: mouse
                onClicked: passage.pictureWanted()
            }
            Loader {
                anchors.right: parent.left
                anchors.rightMargin: 4 * Theme.zoom
                anchors.verticalCenter: parent.verticalCenter
                active: mouse.containsMouse
                sourceComponent: Rectangle {
                    width: tip.width + 16 * Theme.zoom
                    height: tip.height + 6 * Theme.zoom
                    radius: 8 * Theme.zoom
                    color: Colour.ink

                    Words {
                        id: tip
                        anchors.centerIn: parent
                        text: passage.pictureName
                        font.pixelSize: Theme.px(16 * Theme.zoom)
                    }
                }
            }
        }
    }
}
