pragma Translator: "tabletop"
import QtQuick
import ".."

// The big screen's QR code: in the middle between rounds, and in a corner during one.
Item {
    id: invite

    required property WayIn invitation
    required property Plan plan
    required property bool large

    Image {
        id: qr

        // Whole pixels to a module, or a camera misreads it.
        readonly property real wanted: (invite.large ? 330 : 108) * invite.plan.u

        objectName: "qr"
        x: Math.round(invite.large ? (invite.width - width) / 2 : 10 * invite.plan.u)
        y: Math.round(invite.large ? invite.plan.stageTop + 14 * invite.plan.u : invite.plan.floor - height - 6 * invite.plan.u)
        width: sourceSize.width * Math.max(1, Math.floor(wanted / Math.max(1, sourceSize.width)))
        height: width
        source: invite.invitation.qr
        smooth: false
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code to join from a phone")
    }

    Column {
        x: invite.large ? invite.plan.left : qr.x + qr.width + 8 * invite.plan.u
        y: invite.large ? qr.y + qr.height + 8 * invite.plan.u : qr.y + (qr.height - height) / 2
        width: invite.large ? invite.plan.middleWidth : invite.plan.left - x - 4 * invite.plan.u

        Words {
            width: parent.width
            text: invite.invitation.code
            color: Colour.gold
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: (invite.large ? 64 : 30) * invite.plan.u
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: invite.large ? Text.AlignHCenter : Text.AlignLeft
        }

        Words {
            width: parent.width
            text: invite.invitation.address
            font.bold: true
            font.pixelSize: (invite.large ? 28 : 14) * invite.plan.u
            minimumPixelSize: 9
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: invite.large ? Text.AlignHCenter : Text.AlignLeft
        }
    }
}
