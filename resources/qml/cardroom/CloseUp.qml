pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "keys.js" as Typing

// One card as large as will fit, between its neighbours. Enter shows its picture larger still, over its line.
Backdrop {
    id: stage

    required property Browser browser
    readonly property Neighbours faces: browser.faces
    property bool magnified: false
    readonly property bool pictureOnly: magnified && !!faces.current.picture

    function turn(step: int): void {
        browser.turn(step);
        arrival.from = 36 * step;
        arrival.restart();
    }

    focus: true
    activeFocusOnTab: true

    Accessible.role: Accessible.Graphic
    Accessible.name: card.Accessible.name
    Accessible.description: card.Accessible.description

    Keys.onPressed: event => {
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Up)
            turn(-1);
        else if (event.key === Qt.Key_Right || event.key === Qt.Key_Down)
            turn(1);
        else if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            browser.go(event.key === Qt.Key_Home ? 0 : browser.count);
        else if (event.key === Qt.Key_Space)
            browser.toggleFavourite();
        else if (Typing.isEnter(event))
            magnified = !magnified;
        else
            return;
        event.accepted = true;
    }

    Item {
        id: room
        anchors { fill: parent; margins: 22; bottomMargin: hint.height + 32 }
    }

    Repeater {
        model: [-1, 1]

        Item {
            id: side

            required property int modelData

            x: modelData < 0 ? 0 : stage.width - width
            width: (stage.width - shown.width) / 2
            height: room.height + 2 * room.y
            visible: stage.browser.count > 1

            Card {
                anchors.centerIn: parent
                width: Math.max(1, Math.min(side.width - 56 * Theme.zoom, card.width * 0.55))
                visible: width >= 110
                face: side.modelData < 0 ? stage.faces.previous : stage.faces.next
                Accessible.ignored: true

                Rectangle {
                    anchors.fill: parent
                    radius: (parent as Card).radius
                    color: Colour.night
                    opacity: mouse.containsMouse ? 0.15 : 0.55
                }
            }

            Rectangle {
                anchors.centerIn: parent
                width: 44 * Theme.zoom
                height: width
                radius: width / 2
                color: mouse.containsMouse ? Qt.lighter(Colour.plum, 1.25) : Colour.plum
                border { color: Colour.ink; width: 2 }

                Picture {
                    anchors { fill: parent; margins: 10 }
                    source: Theme.art("chevron")
                    rotation: -90 * side.modelData
                }
            }

            ClickArea {
                id: mouse
                objectName: side.modelData < 0 ? "previous" : "next"
                onClicked: stage.turn(side.modelData)
                Accessible.role: Accessible.Button
                Accessible.name: side.modelData < 0 ? qsTr("Previous card") : qsTr("Next card")
                Accessible.onPressAction: stage.turn(side.modelData)
            }
        }
    }

    Item {
        id: shown
        anchors.centerIn: room
        width: stage.pictureOnly ? Math.round(Math.min(room.width - 80 * Theme.zoom, (room.height - plaque.height) * 1.25)) : card.width
        height: stage.pictureOnly ? Math.round(width * 0.8) + plaque.height : card.height
        transform: Translate { id: shift }

        NumberAnimation { id: arrival; target: shift; property: "x"; to: 0; duration: Theme.quick; easing.type: Easing.OutCubic }

        Rectangle {
            anchors { fill: parent; margins: -7 }
            radius: stage.pictureOnly ? 7 * Theme.zoom : card.radius + 7 * Theme.zoom
            color: Colour.abyss
            border { color: stage.activeFocus ? Colour.focus : Colour.abyss; width: 2 }
        }

        Card {
            id: card
            objectName: "card"
            width: Math.max(1, Math.round(Math.min(room.width - 80 * Theme.zoom, room.height / 1.42)))
            visible: !stage.pictureOnly
            face: stage.faces.current
        }

        Picture {
            objectName: "magnified"
            anchors { fill: parent; bottomMargin: plaque.height }
            visible: stage.pictureOnly
            source: visible ? stage.faces.current.picture : ""
        }

        Rectangle {
            id: plaque
            anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
            height: stage.faces.current.text ? Theme.px(52 * Theme.zoom) : 0
            visible: stage.pictureOnly
            color: Colour.parchment

            FittedWords {
                objectName: "caption"
                anchors { fill: parent; leftMargin: 48 * Theme.zoom; rightMargin: 48 * Theme.zoom }
                text: stage.faces.current.text
                color: Colour.ink
                font { family: Theme.serif; italic: true; pixelSize: Theme.px(21 * Theme.zoom) }
                minimumPixelSize: 11
                wrapMode: Text.Wrap
                elide: Text.ElideRight
            }
        }

        MouseArea {
            anchors.fill: parent
            enabled: !!stage.faces.current.picture
            cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
            onClicked: stage.magnified = !stage.magnified
        }

        Heart {
            objectName: "heart"
            x: parent.width - width + 14 * Theme.zoom
            y: parent.height - height + 14 * Theme.zoom
            width: 58 * Theme.zoom
            full: stage.browser.favourite
            onPressed: stage.browser.toggleFavourite()
        }
    }

    Words {
        id: hint

        // Qt honours the Translator pragma only in a file that has a binding with nothing but qsTr in it.
        readonly property string keys: qsTr("← → to leaf through, Enter for a larger picture, Space for a favourite")

        objectName: "hint"
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 10 }
        text: qsTr("%1 of %2").arg(stage.browser.current + 1).arg(stage.browser.count) + "   ·   " + keys
        color: Colour.lilac
        font.pixelSize: Theme.px(15 * Theme.zoom)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
