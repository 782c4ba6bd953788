pragma ComponentBehavior: Bound
pragma Translator: "tabletop"
import QtQuick
import ".."

// The mission, which whoever presides writes on or rolls.
Item {
    id: ribbon

    required property LobbyModel lobby
    required property real unit
    readonly property bool presides: lobby.scene.presides

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: index ? ribbon.width - width / 2 : -width / 2
            y: ribbon.height * 0.26
            width: 38 * ribbon.unit
            height: ribbon.height * 0.88
            radius: 4 * ribbon.unit
            color: Colour.crimson
            border.color: Colour.ink
            border.width: 2.5 * ribbon.unit
        }
    }

    Rectangle {
        anchors.fill: parent
        radius: 7 * ribbon.unit
        color: field.activeFocus && ribbon.presides ? Colour.paper : Colour.parchment
        border.color: field.activeFocus ? Colour.focus_on_paper : Colour.ink
        border.width: 3 * ribbon.unit
    }

    // The placeholder. Unseen, it finds the size at which the mission fits, which a TextInput cannot.
    FittedWords {
        id: gauge
        anchors.fill: field
        opacity: field.displayText || field.preeditText ? 0 : 1
        text: field.text || ribbon.lobby.scene.no_mission
        color: Colour.pencil
        font.family: Theme.serif
        font.italic: true
        font.bold: !!field.text
        font.pixelSize: Theme.px((field.text ? 24 : 20) * ribbon.unit)
        minimumPixelSize: 13
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }

    TextInput {
        id: field
        objectName: "mission"
        x: 12 * ribbon.unit
        y: 4 * ribbon.unit
        width: (die.visible ? die.x : ribbon.width - x) - x
        height: ribbon.height - 2 * y
        focus: true
        activeFocusOnTab: true
        activeFocusOnPress: ribbon.presides
        readOnly: !ribbon.presides
        clip: true
        color: Colour.ink
        selectionColor: Colour.plum
        selectedTextColor: Colour.paper
        font.family: Theme.serif
        font.features: Theme.figures
        font.italic: true
        font.bold: true
        font.pixelSize: Math.max(1, gauge.fontInfo.pixelSize)
        horizontalAlignment: text ? Text.AlignHCenter : Text.AlignLeft
        verticalAlignment: contentHeight > height ? Text.AlignTop : Text.AlignVCenter
        wrapMode: Text.Wrap
        text: ribbon.lobby.mission.text
        onTextEdited: ribbon.lobby.mission.edit(text)
        Accessible.role: Accessible.EditableText
        Accessible.name: qsTr("Mission")

        HoverHandler {
            cursorShape: ribbon.presides ? Qt.IBeamCursor : Qt.ArrowCursor
        }
    }

    Thing {
        id: die
        objectName: "roll"
        x: ribbon.width - width - y
        y: 4 * ribbon.unit
        width: height
        height: ribbon.height - 2 * y
        visible: ribbon.presides
        radius: 8 * ribbon.unit
        color: lit ? Colour.candle : "transparent"
        border.width: activeFocus ? 2 : 0
        spoken: qsTr("Roll a mission")
        onPressed: {
            tumble.restart();
            ribbon.lobby.mission.roll();
        }

        Picture {
            anchors.fill: parent
            anchors.margins: 5 * ribbon.unit
            source: Theme.art("die")

            NumberAnimation on rotation {
                id: tumble
                running: false
                from: -360
                to: 0
                duration: 2 * Theme.glide
                easing.type: Easing.OutCubic
            }
        }
    }
}
