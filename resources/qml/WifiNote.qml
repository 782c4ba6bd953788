pragma Translator: "tabletop"
import QtQuick

// The QR code that joins the Wi-Fi. Set its width.
Rectangle {
    id: note

    required property WayIn invitation
    readonly property real unit: width / 150

    visible: !!invitation.wifi_qr
    height: name.y + name.height + 5 * unit
    radius: 7 * unit
    color: Colour.paper
    border.color: Colour.ink
    border.width: Math.round(2 * unit)

    FittedWords {
        id: title
        x: 7 * note.unit
        y: 5 * note.unit
        width: note.width - 2 * x
        height: 22 * note.unit
        text: qsTr("First, the Wi-Fi")
        color: Colour.lord_ink
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: 17 * note.unit
    }

    Image {
        id: qr

        // Whole pixels to a module, or a camera misreads it.
        readonly property real module: Math.max(1, sourceSize.width) / Screen.devicePixelRatio

        x: Math.round((note.width - width) / 2)
        y: Math.round(title.y + title.height)
        width: module * Math.max(1, Math.floor((note.width - 2 * note.border.width) / module))
        height: width
        source: note.invitation.wifi_qr
        smooth: false
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code to join the Wi-Fi")
    }

    FittedWords {
        id: name
        x: title.x
        y: qr.y + qr.height
        width: title.width
        height: 19 * note.unit
        text: note.invitation.wifi
        color: Colour.ink
        font.bold: true
        font.pixelSize: 15 * note.unit
    }
}
