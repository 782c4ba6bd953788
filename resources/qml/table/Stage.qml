pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The cards of the last story, those that another goblin has put down, and the place for your next one.
Item {
    id: stage

    required property Board board
    required property Plan plan
    readonly property int count: cards.count
    readonly property Item slot: place
    property Item enlarged

    Repeater {
        id: cards
        model: stage.board.table.stage

        Item {
            id: told

            required property StageRow item
            required property int index
            property real home: stage.plan.slotX(index)
            property real arrived: 1
            property point from

            objectName: "told-" + item.face.number
            x: home + (1 - arrived) * (from.x - width / 2 - home)
            y: stage.plan.cardTop + (1 - arrived) * (from.y - height / 2 - stage.plan.cardTop)
            z: stage.enlarged === told ? 1 : 0
            width: stage.plan.cardWidth
            height: width * 1.42
            scale: (0.25 + 0.75 * arrived) * (stage.enlarged === told && !stage.board.now.held && stage.plan.plays ? 1.45 : 1)
            Component.onCompleted: {
                from = stage.board.centreOf(item.player);
                if (!item.own && !Theme.calm)
                    flight.start();
            }

            NumberAnimation { id: flight; target: told; property: "arrived"; from: 0; to: 1; duration: 340; easing.type: Easing.OutCubic }

            Behavior on home {
                NumberAnimation { duration: Theme.glide; easing.type: Easing.OutCubic }
            }

            HoverHandler {
                // Only a pointer that moves is reading. One that the card has landed under is not.
                property var entered: null

                onHoveredChanged: {
                    entered = null;
                    if (stage.enlarged === told)
                        stage.enlarged = null;
                }
                onPointChanged: {
                    if (!hovered)
                        return;
                    const at = point.scenePosition;
                    entered = entered ?? [at.x, at.y];
                    if (Math.hypot(at.x - entered[0], at.y - entered[1]) > 3)
                        stage.enlarged = told;
                }
            }

            Rectangle {
                anchors.fill: parent
                anchors.margins: -4 * stage.plan.u
                visible: told.item.waits
                radius: 15 * stage.plan.u
                color: Colour.gold
            }

            Card {
                width: told.width
                visible: told.item.face.number > 0
                face: told.item.face
                sharpness: stage.plan.plays ? 1.45 : 1
            }

            Picture {
                anchors.fill: parent
                fillMode: Image.Stretch
                source: told.item.face.number ? "" : Theme.art("back")
            }
        }
    }

    Rectangle {
        id: place

        readonly property bool lit: stage.board.now.table_target

        objectName: "slot"
        x: stage.plan.slotX(stage.plan.slots - 1)
        y: stage.plan.cardTop
        z: -1
        width: stage.plan.cardWidth
        height: width * 1.42
        visible: stage.board.now.can_tell
        radius: 12 * stage.plan.u
        color: lit ? Qt.alpha(Colour.goblin, 0.33) : Qt.alpha(Colour.ink, 0.35)
        border.color: activeFocus ? Colour.focus : lit ? Colour.goblin : Colour.gold
        border.width: (activeFocus ? 5 : lit ? 4 : 2) * stage.plan.u
        Accessible.role: Accessible.Button
        Accessible.name: caption.text
        Accessible.onPressAction: stage.board.table.gestures?.tap("table")
        Keys.onSpacePressed: stage.board.table.gestures?.tap("table")
        Keys.onReturnPressed: stage.board.table.gestures?.tap("table")
        Keys.onEnterPressed: stage.board.table.gestures?.tap("table")

        FittedWords {
            id: caption
            anchors.fill: parent
            anchors.margins: 10 * stage.plan.u
            anchors.leftMargin: Math.max(anchors.margins, stage.plan.slotX(stage.plan.slots - 2) + place.width + 4 - place.x) // clear of the last card
            text: stage.board.now.waiting && stage.board.now.action_cards ? qsTranslate("tabletop", "Drop another hint to use it instead") : stage.board.now.waiting || stage.board.now.open.includes("blame") ? qsTranslate("tabletop", "Drop another hint to tell more") : qsTranslate("tabletop", "Drop a hint here to tell")
            color: place.lit ? Colour.paper : Colour.candle
            font.family: Theme.serif
            font.pixelSize: stage.plan.type(20)
            font.bold: true
            lineHeight: 0.85
            wrapMode: Text.WordWrap
        }
    }
}
