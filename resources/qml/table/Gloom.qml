pragma Translator: "tabletop"
import QtQuick
import QtQuick.Shapes
import ".."

// Silence darkens the table, and a plea puts one goblin in the spotlight.
Item {
    id: gloom

    required property Scene now
    required property Plan plan
    readonly property bool plea: now.phase === "plea"

    opacity: plea || now.silence ? 1 : 0
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation { duration: Theme.glide }
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Colour.abyss, 0.7)
    }

    Shape {
        id: beam

        readonly property real middle: gloom.width / 2
        readonly property real foot: gloom.plan.speechTop + 8 * gloom.plan.u
        readonly property real reach: pleader.width * 0.85

        visible: gloom.plea

        ShapePath {
            strokeColor: "transparent"
            fillGradient: LinearGradient {
                y2: beam.foot
                GradientStop { position: 0; color: Qt.alpha(Colour.spotlight, 0.06) }
                GradientStop { position: 1; color: Qt.alpha(Colour.spotlight, 0.56) }
            }
            startX: beam.middle - beam.reach * 0.2
            PathLine { x: beam.middle + beam.reach * 0.2; y: 0 }
            PathLine { x: beam.middle + beam.reach; y: beam.foot }
            PathLine { x: beam.middle - beam.reach; y: beam.foot }
        }
    }

    Picture {
        id: pleader
        objectName: "pleader"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(gloom.plan.speechTop - height + 6 * gloom.plan.u)
        width: Math.round(Math.min(gloom.plan.stageHeight, gloom.plan.middleWidth * 0.6))
        height: width
        source: gloom.plea ? Theme.art(gloom.now.pleader_portrait) : ""
    }

    FittedWords {
        x: gloom.plan.left
        y: gloom.plan.stageTop
        width: gloom.plan.middleWidth
        height: gloom.plea ? 36 * gloom.plan.u : gloom.plan.stageHeight
        visible: gloom.now.silence
        text: qsTr("SILENCE!")
        color: Colour.blood
        style: Text.Outline
        styleColor: Colour.ink
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: 84 * gloom.plan.u
    }
}
