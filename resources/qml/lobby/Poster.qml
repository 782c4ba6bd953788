pragma Translator: "tabletop"
import QtQuick
import ".."

// How to join.
Rectangle {
    id: poster

    required property LobbyScene scene
    required property real unit
    required property real widest
    required property real tallest
    property bool bare // of all but the codes and the address
    readonly property real margin: Math.round(10 * unit)
    signal chosen(string name)

    width: Math.round(Math.max(qr.width + 2 * margin, Math.min(widest, 230 * unit)))
    height: below.y + below.height + margin
    radius: 8 * unit
    color: Colour.parchment
    border.color: Colour.ink
    border.width: 3 * unit

    Rectangle {
        anchors.fill: parent
        z: -1
        rotation: -2.2
        radius: parent.radius
        color: Colour.sand
        border.color: Colour.ink
        border.width: poster.border.width
        antialiasing: true
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -height / 3
        width: 16 * poster.unit
        height: width
        radius: width / 2
        color: Colour.blood
        border.color: Colour.ink
        border.width: 2.5 * poster.unit
    }

    FittedWords {
        id: title
        x: poster.margin
        y: poster.margin
        width: poster.width - 2 * x
        height: poster.bare ? 0 : Math.round(46 * poster.unit)
        visible: !poster.bare
        text: qsTr("Goblins wanted")
        color: Colour.ink
        font.family: Theme.serif
        font.weight: Font.Black
        font.pixelSize: 34 * poster.unit
    }

    Thing {
        id: qr

        // Whole pixels to a module, or a camera misreads it.
        readonly property real module: Math.max(1, modules.sourceSize.width) / Screen.devicePixelRatio
        readonly property real room: Math.min(poster.widest - 2 * poster.margin, poster.tallest - y - below.height - poster.margin)

        objectName: "qr"
        x: Math.round((poster.width - width) / 2)
        y: title.y + title.height
        width: module * Math.max(1, Math.floor(room / module))
        height: width
        color: "transparent"
        border.width: 0
        enabled: !!poster.scene.invitation.qr
        spoken: qsTr("QR code to join from a phone")
        onPressed: poster.chosen(objectName)

        Image {
            id: modules
            anchors.fill: parent
            source: poster.scene.invitation.qr
            smooth: false
        }

        Picture {
            anchors.fill: parent
            anchors.margins: 0.15 * qr.width
            visible: !poster.scene.invitation.qr
            source: visible ? Theme.art("goblins/00-3") : ""
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: -border.width
            visible: qr.lit
            color: "transparent"
            border.color: qr.activeFocus ? Colour.focus_on_paper : Colour.gold
            border.width: 2
        }
    }

    Column {
        id: below
        x: poster.margin
        // Another address has a code of another size, and the button must stay under the pointer.
        y: qr.y + Math.round((poster.scene.may_flip && !poster.bare ? Math.max(qr.room, qr.height) : qr.height) + 6 * poster.unit)
        width: poster.width - 2 * x

        FittedWords {
            objectName: "code"
            width: parent.width
            height: Math.round(56 * poster.unit)
            text: poster.scene.invitation.code
            color: Colour.lord_ink
            fontSizeMode: Text.FixedSize
            font.family: Theme.serif
            font.weight: Font.Black
            font.pixelSize: 62 * poster.unit
            font.letterSpacing: 3 * poster.unit
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Join code") + " " + text
        }

        FittedWords {
            width: parent.width
            height: Math.round((poster.scene.warns ? 38 : 20) * poster.unit)
            visible: !poster.bare
            text: poster.scene.way_in
            color: poster.scene.warns ? Colour.lord_ink : Colour.aside_ink
            font.pixelSize: 16 * poster.unit
            minimumPixelSize: 9
            wrapMode: Text.WordWrap
        }

        FittedWords {
            width: parent.width
            height: Math.round(30 * poster.unit)
            text: poster.scene.invitation.address
            color: Colour.ink
            font.bold: true
            font.pixelSize: 24 * poster.unit
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        PushButton {
            objectName: "flip"
            width: parent.width
            visible: !poster.bare && poster.scene.may_flip
            text: qsTr("Show another address")
            look: "quiet"
            unit: 0.75 * poster.unit / Theme.textScale
            onPressed: poster.chosen(objectName)
        }

        PushButton {
            objectName: poster.scene.lonely ? "nobody" : "invite"
            width: parent.width
            visible: !poster.bare
            text: poster.scene.lonely ? qsTr("Nobody can connect?") : poster.scene.hosts ? qsTr("Link and Wi-Fi code") : qsTr("Link and other addresses")
            look: poster.scene.lonely ? "danger" : ""
            unit: 0.9 * poster.unit / Theme.textScale
            onPressed: poster.chosen(objectName)
        }
    }
}
