import QtQuick
import ".."

// The Dark Lord and his mission.
Item {
    id: throne

    required property Scene now
    required property real u
    readonly property point eyes: Qt.point(x + lord.width / 2, y + lord.height * 0.47)

    Rectangle {
        id: plaque

        property bool unrolled: false // a long mission unrolls under the pointer

        x: lord.width - 6 * throne.u
        y: 8 * throne.u
        height: unrolled ? 300 * throne.u : throne.height - 18 * throne.u
        width: throne.width - x
        visible: !!throne.now.mission
        radius: 14 * throne.u
        color: Colour.abyss
        border.color: Colour.blood
        border.width: 2 * throne.u

        HoverHandler {
            onHoveredChanged: plaque.unrolled = hovered && mission.truncated
        }

        FittedWords {
            id: mission
            objectName: "mission"
            anchors.fill: parent
            anchors.margins: 8 * throne.u
            anchors.leftMargin: 14 * throne.u
            text: throne.now.mission
            font.family: Theme.serif
            font.italic: true
            font.pixelSize: Theme.px(20 * throne.u)
            minimumPixelSize: 12 * throne.u
            wrapMode: Text.Wrap
            elide: Text.ElideRight
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    Picture {
        id: lord
        width: 6 * Math.round(18.7 * throne.u)
        height: width / 1.2
        source: Theme.art("lord")
    }

    Ribbon {
        objectName: "lord"
        x: Math.max(-6 * throne.u, (lord.width - width) / 2)
        y: lord.height - height * 0.7
        u: 0.85 * throne.u
        limit: throne.width
        text: throne.now.lord
        color: Colour.rose
    }
}
