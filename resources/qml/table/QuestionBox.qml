pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Asks for a blame's words, a glare's reason, a choice or a second thought. The game goes on behind it.
Rectangle {
    id: box

    required property TableModel table
    required property real u
    readonly property Asking question: table.question
    readonly property bool wantsWords: !!question.placeholder

    function takeFocus(): void {
        if (wantsWords) {
            field.text = table.keptWords();
            field.cursorPosition = field.length;
            field.forceActiveFocus();
        } else if (question.cautious) {
            cancel.forceActiveFocus(); // a stray Enter costs nothing
        } else {
            (cards.itemAt(0) ?? buttons.itemAt(0) ?? cancel).forceActiveFocus();
        }
    }

    objectName: "question"
    visible: !!question.title
    height: content.height + 28 * u
    radius: 16 * u
    color: Colour.dusk
    border.color: Colour.gold
    border.width: 3 * u
    Accessible.role: Accessible.Dialog
    Accessible.name: question.title
    Keys.onLeftPressed: Window.activeFocusItem.nextItemInFocusChain(false).forceActiveFocus()
    Keys.onRightPressed: Window.activeFocusItem.nextItemInFocusChain(true).forceActiveFocus()

    // Nothing behind it can be clicked through it.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Column {
        id: content
        x: 16 * box.u
        y: 14 * box.u
        width: box.width - 2 * x
        spacing: 9 * box.u

        Paragraph {
            objectName: "asked"
            text: box.question.title
            color: Colour.gold
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(20 * box.u)
        }

        Paragraph {
            visible: !!text
            text: box.question.text
            font.pixelSize: Theme.px(Math.max(13, 16 * box.u))
        }

        Rectangle {
            width: parent.width
            height: Theme.px(76 * box.u)
            visible: box.wantsWords
            radius: 8 * box.u
            color: Colour.paper
            border.color: field.activeFocus ? Colour.focus : Colour.wood
            border.width: 2 * box.u

            Flickable {
                id: scroll
                anchors.fill: parent
                anchors.margins: 8 * box.u
                contentHeight: field.height
                contentY: Math.max(0, field.cursorRectangle.y + field.cursorRectangle.height - height)
                interactive: false
                clip: true

                TextEdit {
                    id: field

                    function enter(event: KeyEvent): void {
                        event.accepted = !(event.modifiers & Qt.ShiftModifier);
                        if (event.accepted && !inputMethodComposing && !event.isAutoRepeat)
                            box.table.gestures?.answer(0);
                    }

                    objectName: "words"
                    width: scroll.width
                    height: Math.max(scroll.height, implicitHeight)
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                    color: Colour.ink
                    selectionColor: Colour.plum
                    font.family: Theme.serif
                    font.pixelSize: Theme.px(16 * box.u)
                    activeFocusOnTab: true
                    onTextChanged: box.table.keepWords(text)
                    Accessible.role: Accessible.EditableText
                    Accessible.name: box.question.placeholder
                    Keys.onReturnPressed: event => enter(event)
                    Keys.onEnterPressed: event => enter(event)
                    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus()
                    Keys.onLeftPressed: event => event.accepted = cursorPosition === 0 && !selectedText
                    Keys.onRightPressed: event => event.accepted = cursorPosition === length && !selectedText

                    Words {
                        visible: !field.text && !field.preeditText
                        text: box.question.placeholder
                        color: Colour.wood
                        font: field.font
                    }
                }
            }
        }

        Flow {
            width: parent.width
            visible: box.question.suggestions.length > 0
            spacing: 5 * box.u

            Repeater {
                model: box.question.suggestions

                PushButton {
                    required property string modelData
                    text: modelData
                    look: "quiet"
                    unit: 0.88 * box.u
                    onPressed: {
                        field.insert(field.length, (field.text ? " " : "") + modelData);
                        box.takeFocus();
                    }
                }
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: cards.count > 0
            spacing: 12 * box.u

            Repeater {
                id: cards
                model: box.question.cards

                Card {
                    id: card
                    required property Answer modelData

                    objectName: "choice-" + modelData.place
                    width: Math.min(136 * box.u, (content.width + 12 * box.u) / Math.max(1, cards.count) - 12 * box.u)
                    z: pointer.containsMouse ? 1 : 0
                    scale: pointer.containsMouse ? sharpness : 1
                    sharpness: Math.max(1, 170 * box.u / width) // five in a row are too small to read
                    face: modelData.face
                    border.color: activeFocus ? Colour.focus : Colour.ink
                    border.width: (activeFocus ? 5 : 2) * box.u
                    activeFocusOnTab: true
                    Accessible.role: Accessible.Button
                    Accessible.onPressAction: box.table.gestures?.answer(modelData.place)
                    Keys.onReturnPressed: box.table.gestures?.answer(modelData.place)
                    Keys.onEnterPressed: box.table.gestures?.answer(modelData.place)

                    Ribbon {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: -height / 2
                        u: box.u
                        text: card.modelData.caption
                        color: Colour.goblin
                    }

                    MouseArea {
                        id: pointer
                        anchors.centerIn: parent
                        width: card.width / card.scale // or it would reach over its neighbours
                        height: card.height
                        hoverEnabled: true
                        cursorShape: Qt.PointingHandCursor
                        onClicked: box.table.gestures?.answer(card.modelData.place)
                    }
                }
            }
        }

        Paragraph {
            objectName: "complaint"
            visible: !!text
            text: box.question.complaint
            color: Colour.peach
            font.bold: true
            font.pixelSize: Theme.px(14 * box.u)
        }

        Flow {
            width: parent.width
            spacing: 8 * box.u

            Repeater {
                id: buttons
                model: box.question.buttons

                PushButton {
                    required property Answer modelData
                    objectName: "choice-" + modelData.place
                    text: modelData.caption
                    look: modelData.look
                    unit: 1.1 * box.u
                    onPressed: box.table.gestures?.answer(modelData.place)
                }
            }

            PushButton {
                id: cancel
                objectName: "cancel"
                text: cards.count || buttons.count ? qsTranslate("tabletop", "Cancel") : qsTranslate("tabletop", "Got it")
                look: "quiet"
                unit: 1.1 * box.u
                onPressed: box.table.gestures?.dismiss()
            }
        }
    }
}
