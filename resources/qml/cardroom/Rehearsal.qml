pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "keys.js" as Typing

// The Dark Lord, his mission, and three hints to choose from.
Backdrop {
    id: stage

    required property Hand hand
    signal typed(text: string)
    signal kept

    focus: true
    activeFocusOnTab: true
    onKept: (places.itemAt(hand.chosen) as RolledCard).stamp()

    Accessible.role: Accessible.Grouping
    Accessible.name: hand.deal.mission

    Keys.onPressed: event => {
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            hand.pick(hand.chosen + (event.key === Qt.Key_Left ? -1 : 1));
        else if (Typing.isEnter(event))
            typed("");
        else if (Typing.writes(event))
            typed(event.text);
        else
            return;
        event.accepted = true;
    }

    Connections {
        target: stage.hand
        function onRolled(): void {
            for (let place = 0; place < places.count; place++)
                (places.itemAt(place) as RolledCard).roll();
        }
    }

    Row {
        id: order
        anchors.horizontalCenter: parent.horizontalCenter
        y: 10 * Theme.zoom
        spacing: 12 * Theme.zoom

        Picture {
            id: lord
            width: height
            height: Math.round(Math.max(84, stage.height * 0.19 * Math.sqrt(Theme.textScale)))
            source: Theme.art("lord")
        }

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(stage.width - lord.width - 60, Theme.px(700 * Theme.zoom))
            height: lord.height - 16 * Theme.zoom
            radius: 14 * Theme.zoom
            color: Colour.parchment
            border { color: Colour.ink; width: 3 * Theme.zoom }

            Words {
                id: caption
                anchors.horizontalCenter: parent.horizontalCenter
                y: 9 * Theme.zoom
                text: qsTr("The mission that you have failed")
                color: Colour.lord_ink
                font.bold: true
                font.pixelSize: Math.min(Theme.px(16 * Theme.zoom), lord.height / 6)
            }

            FittedWords {
                objectName: "mission"
                anchors { fill: parent; margins: 10; topMargin: caption.y + caption.height }
                text: stage.hand.deal.mission
                color: Colour.ink
                font { family: Theme.serif; bold: true; italic: true; pixelSize: Theme.px(25 * Theme.zoom) }
                minimumPixelSize: 10
                wrapMode: Text.Wrap
                elide: Text.ElideRight
            }
        }
    }

    Item {
        id: room
        anchors { fill: parent; margins: 18; topMargin: order.y + order.height + 26 }
    }

    Row {
        anchors.centerIn: room
        spacing: 30 * Theme.zoom

        Repeater {
            id: places
            model: stage.hand.deal.faces.length

            RolledCard {
                objectName: "hint" + index
                width: Math.max(1, Math.floor(Math.min((room.width - 60 * Theme.zoom) / 3, room.height / 1.42)))
                face: stage.hand.deal.faces[index]
                chosen: stage.hand.chosen === index
                keyed: stage.activeFocus
                onPicked: {
                    stage.hand.pick(index);
                    stage.typed("");
                }
            }
        }
    }
}
