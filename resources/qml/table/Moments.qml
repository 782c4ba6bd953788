import QtQuick
import ".."

// The short flourishes that a room reacts to. None takes any input, and with reduced motion none is shown.
Item {
    id: moments

    required property Plan plan
    readonly property point middle: Qt.point(width / 2, plan.stageTop + plan.stageHeight / 2)
    readonly property real cardWidth: Math.min(plan.stageHeight / 1.42 * 1.12, plan.middleWidth * 0.6)

    function show(kind: string, level: int, from: point, to: point): void {
        if (Theme.calm)
            return;
        switch (kind) {
        case "blame":
        case "summon":
        case "demand":
            finger.from = from;
            finger.to = to;
            pointing.restart();
            break;
        case "interrupt":
            slam.show("wait", 0);
            break;
        case "pardon":
            slam.show("pardon", 0);
            break;
        case "glare":
            beam.from = from;
            beam.to = to;
            beam.level = Math.max(1, Math.min(3, level));
            burning.restart();
            slam.show("glare", beam.level);
        }
    }

    enabled: false

    Rectangle {
        anchors.fill: parent
        visible: beam.visible && beam.level > 1
        color: beam.level > 2 ? Colour.blood : Colour.ember
        opacity: beam.opacity * 0.11 * beam.level
    }

    Rectangle {
        id: beam

        property point from
        property point to
        property int level: 1
        property real reach: 0

        objectName: "beam"
        x: from.x
        y: from.y - height / 2
        width: Math.hypot(to.x - from.x, to.y - from.y) * reach
        height: (4 + 14 * level) * moments.plan.u
        visible: opacity > 0
        opacity: 0
        radius: height / 2
        transformOrigin: Item.Left
        rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(Colour.blood, 0) }
            GradientStop { position: 0.25; color: [Colour.gold, Colour.ember, Colour.blood][beam.level - 1] }
            GradientStop { position: 0.5; color: Colour.paper }
            GradientStop { position: 0.75; color: [Colour.gold, Colour.ember, Colour.blood][beam.level - 1] }
            GradientStop { position: 1; color: Qt.alpha(Colour.blood, 0) }
        }

        SequentialAnimation {
            id: burning
            PropertyAction { target: beam; property: "opacity"; value: 1 }
            NumberAnimation { target: beam; property: "reach"; from: 0; to: 1; duration: 280; easing.type: Easing.InQuad }
            PauseAnimation { duration: 220 * beam.level }
            NumberAnimation { target: beam; property: "opacity"; to: 0; duration: 300 }
        }
    }

    Picture {
        id: finger

        property point from
        property point to
        property real along: 0

        // It swings through the middle of the table, so that it crosses it even between neighbours.
        function between(start: real, bend: real, end: real): real {
            return (1 - along) * (1 - along) * start + 2 * along * (1 - along) * bend + along * along * end;
        }

        objectName: "finger"
        x: between(from.x, moments.middle.x, to.x + (mirror ? 1 : -1) * moments.plan.figureWidth * 0.7) - width / 2
        y: between(from.y, moments.middle.y, to.y) - height / 2
        width: 130 * moments.plan.u
        height: width
        visible: opacity > 0
        opacity: 0
        mirror: to.x < moments.middle.x
        source: Theme.art("blame")

        SequentialAnimation {
            id: pointing
            PropertyAction { target: finger; property: "opacity"; value: 1 }
            NumberAnimation { target: finger; property: "along"; from: 0; to: 1; duration: 420; easing.type: Easing.InOutQuad }
            PauseAnimation { duration: 450 }
            NumberAnimation { target: finger; property: "opacity"; to: 0; duration: 200 }
        }
    }

    Item {
        id: slam

        property string kind
        property int level: 1

        function show(kind: string, level: int): void {
            slam.kind = kind;
            slam.level = Math.max(1, level);
            slamming.restart();
        }

        objectName: "slam"
        x: moments.middle.x - width / 2
        y: moments.middle.y - height / 2
        width: moments.cardWidth
        height: width * 1.42
        visible: opacity > 0
        opacity: 0

        Card {
            width: slam.width
            visible: slam.kind !== "glare"
            paper: slam.kind === "pardon" ? Colour.pardon_paper : Colour.gold
            title: slam.kind === "pardon" ? qsTranslate("tabletop", "Pardoned") : qsTranslate("tabletop", "Wait a Minute!")
            line: slam.kind === "pardon" ? qsTranslate("tabletop", "For now.") : qsTranslate("tabletop", "That is not how it happened.")
            art: Theme.art(slam.kind === "pardon" ? "pardon" : "wait")
            Accessible.ignored: true
        }

        GlareCard {
            width: slam.width
            visible: slam.kind === "glare"
            level: slam.level
            Accessible.ignored: true
        }

        SequentialAnimation {
            id: slamming
            ParallelAnimation {
                NumberAnimation { target: slam; property: "opacity"; from: 0; to: 1; duration: 90 }
                NumberAnimation { target: slam; property: "scale"; from: 2.3; to: 1; duration: 360; easing.type: Easing.OutBounce }
                NumberAnimation { target: slam; property: "rotation"; from: -24; to: -5; duration: 200 }
            }
            PauseAnimation { duration: 750 }
            NumberAnimation { target: slam; property: "opacity"; to: 0; duration: 220 }
        }
    }
}
