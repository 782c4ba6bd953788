pragma Translator: "tabletop"
import QtQuick
import ".."

// The poster with the QR code: huge between rounds, and small in a corner during one. Set its width.
Rectangle {
    id: invite

    required property WayIn invitation
    property bool large
    readonly property real unit: width / (large ? 500 : 170)

    visible: !!invitation.qr
    height: words.y + words.height + 8 * unit
    radius: 10 * unit
    color: Colour.paper
    border.color: Colour.ink
    border.width: (large ? 5 : 3) * unit

    FittedWords {
        id: title
        x: 16 * invite.unit
        y: 8 * invite.unit
        width: invite.width - 2 * x
        height: invite.large ? 76 * invite.unit : 0
        visible: invite.large
        text: qsTr("Goblins wanted")
        color: Colour.ink
        font.family: Theme.serif
        font.weight: Font.ExtraBold
        font.pixelSize: 56 * invite.unit
    }

    Image {
        id: qr
        objectName: "qr"
        x: Math.round((invite.width - width) / 2)
        y: Math.round(title.y + title.height)
        // Whole pixels to a module, or a camera misreads it.
        width: sourceSize.width * Math.max(1, Math.floor((invite.width - 4 * invite.border.width) / Math.max(1, sourceSize.width)))
        height: width
        source: invite.invitation.qr
        smooth: false
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code to join from a phone")
    }

    Column {
        id: words
        x: 8 * invite.unit
        y: qr.y + qr.height
        width: invite.width - 2 * x

        FittedWords {
            width: parent.width
            height: (invite.large ? 104 : 36) * invite.unit
            text: invite.invitation.code
            color: Colour.lord_ink
            font.family: Theme.serif
            font.weight: Font.ExtraBold
            font.pixelSize: (invite.large ? 110 : 38) * invite.unit
            fontSizeMode: Text.HorizontalFit
        }

        FittedWords {
            width: parent.width
            height: (invite.large ? 54 : 20) * invite.unit
            text: invite.invitation.address
            color: Colour.ink
            font.bold: true
            font.pixelSize: (invite.large ? 42 : 17) * invite.unit
        }
    }
}
