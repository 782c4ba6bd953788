pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../stage"

// What a room reacts to. With reduced motion only the pardon's draw is shown. It and the execution take all input.
Item {
    id: moments

    required property ShowModel show
    required property real u
    required property rect area // clear of faces and names
    required property Faces faces // in the parent's terms
    readonly property point middle: Qt.point(area.x + area.width / 2, area.y + area.height / 2)
    readonly property real cardWidth: Math.min(area.height / 1.42 * 1.08, area.width * 0.6)
    property bool fromAbove // where the goblins stand in a row
    property End end // while it is being played
    property int bursts
    signal struck(goblin: string, level: int)

    function play(cue: Cue): void {
        const from = faces.centreOf(cue.by);
        const to = faces.centreOf(cue.goblin);
        switch (cue.kind) {
        case "blame":
        case "summon":
        case "demand":
            finger.by = cue.by;
            finger.goblin = cue.goblin;
            pointing.restart();
            if (cue.action.kind)
                slam.show("action", 0);
            struck(cue.goblin, 0);
            break;
        case "interrupt":
            slam.show(cue.action.kind ? "action" : "wait", 0);
            struck(cue.goblin, 1);
            break;
        case "concede":
            flag.wave(from);
            break;
        case "swap":
            shuffle.play(from);
            break;
        case "patience":
            proclamation.text = cue.words;
            proclamation.play();
            break;
        case "pardon":
            slam.show("pardon", 0);
            break;
        case "glare":
            beam.from = from;
            beam.to = to;
            beam.level = Math.max(1, Math.min(3, cue.level));
            burning.restart();
            struck(cue.goblin, beam.level);
            slam.show("glare", beam.level);
            break;
        case "applause":
            (applause.itemAt(bursts++ % applause.count) as Burst).play(to, cue.level);
            break;
        case "execute":
            end = cue.end;
        }
    }

    Connections {
        target: moments.show

        function onCued(): void {
            if (moments.show.cue.kind === "cut")
                moments.end = null;
            else if (!Theme.calm)
                moments.play(moments.show.cue);
        }
    }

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
        height: (4 + 14 * level) * moments.u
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

        property string by
        property string goblin
        property real along: 0
        // A Council summons while the goblins are still taking their places.
        readonly property point from: visible ? moments.faces.centreOf(by) : moments.middle
        readonly property point to: visible ? moments.faces.centreOf(goblin) : moments.middle
        readonly property real above: moments.fromAbove ? to.x + (moments.middle.x - to.x) * 0.12 : moments.middle.x
        readonly property vector2d aim: Qt.vector2d(to.x - above, to.y - moments.middle.y).normalized()
        readonly property point tip: Qt.point(to.x - aim.x * width * 0.85, to.y - aim.y * width * 0.85) // short of the face

        // It swings out over the table, so that it flies even between neighbours.
        function between(start: real, bend: real, end: real): real {
            return (1 - along) * (1 - along) * start + 2 * along * (1 - along) * bend + along * along * end;
        }

        objectName: "finger"
        z: 1
        x: between(from.x, above, tip.x) - width / 2
        y: between(from.y, moments.middle.y, tip.y) - height / 2
        width: 150 * moments.u
        height: width
        visible: opacity > 0
        opacity: 0
        mirror: aim.x < 0
        rotation: along * Math.atan2(aim.y, Math.abs(aim.x)) * (mirror ? -180 : 180) / Math.PI
        source: Theme.art("blame")

        SequentialAnimation {
            id: pointing
            PropertyAction { target: finger; property: "opacity"; value: 1 }
            NumberAnimation { target: finger; property: "along"; from: 0; to: 1; duration: 620; easing.type: Easing.InOutQuad }
            PauseAnimation { duration: 650 }
            NumberAnimation { target: finger; property: "opacity"; to: 0; duration: 200 }
        }
    }

    Item {
        id: slam

        property string kind
        property int level: 1
        property ActionLook action

        function show(kind: string, level: int): void {
            action = kind === "action" ? moments.show.cue.action : null;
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

        Repeater {
            id: shock

            property real age: 1

            model: slam.visible ? 14 : 0

            Rectangle {
                required property int index
                readonly property real angle: 2 * Math.PI * index / 14

                x: slam.width * (0.5 + (0.6 + 0.7 * shock.age) * Math.cos(angle)) - width / 2
                y: slam.height * (0.5 + (0.5 + 0.3 * shock.age) * Math.sin(angle))
                width: slam.width * 0.4 * (1 - shock.age)
                height: 8 * moments.u
                radius: height / 2
                rotation: angle * 180 / Math.PI
                color: slam.kind === "glare" ? Colour.ember : Colour.candle
            }
        }

        // As one picture, or its letters would be drawn anew at every size.
        Item {
            anchors.fill: parent
            anchors.margins: -2
            layer.enabled: slam.visible
            layer.smooth: true

            Loader {
                anchors.centerIn: parent
                active: slam.kind === "wait" || slam.kind === "pardon"
                sourceComponent: Card {
                    width: slam.width
                    paper: slam.kind === "pardon" ? Colour.pardon_paper : Colour.gold
                    title: slam.kind === "pardon" ? qsTranslate("tabletop", "Pardoned") : qsTranslate("tabletop", "Wait a Minute!")
                    line: slam.kind === "pardon" ? qsTranslate("tabletop", "For now.") : qsTranslate("tabletop", "That is not how it happened.")
                    art: Theme.art(slam.kind === "pardon" ? "pardon" : "wait")
                    Accessible.ignored: true
                }
            }

            Repeater {
                model: slam.action ? [slam.action] : []

                ActionFace {
                    required property ActionLook modelData

                    objectName: "spent"
                    x: 2
                    y: 2
                    width: slam.width
                    look: modelData
                    Accessible.ignored: true
                }
            }

            Loader {
                anchors.centerIn: parent
                active: slam.kind === "glare"
                sourceComponent: GlareCard {
                    width: slam.width
                    level: slam.level
                    Accessible.ignored: true
                }
            }
        }

        SequentialAnimation {
            id: slamming
            ParallelAnimation {
                NumberAnimation { target: slam; property: "opacity"; from: 0; to: 1; duration: 90 }
                NumberAnimation { target: slam; property: "scale"; from: 2.3; to: 1; duration: 360; easing.type: Easing.OutBounce }
                NumberAnimation { target: slam; property: "rotation"; from: -24; to: -5; duration: 200 }
                SequentialAnimation {
                    PauseAnimation { duration: 130 }
                    NumberAnimation { target: shock; property: "age"; from: 0; to: 1; duration: 420; easing.type: Easing.OutQuad }
                }
            }
            PauseAnimation { duration: 750 }
            NumberAnimation { target: slam; property: "opacity"; to: 0; duration: 220 }
        }
    }

    WhiteFlag {
        id: flag
        u: moments.u
    }

    Shuffle {
        id: shuffle
        u: moments.u
        pile: moments.middle
    }

    Proclamation {
        id: proclamation
        x: moments.middle.x - width / 2
        y: moments.middle.y - height / 2
        width: Math.min(moments.area.width, 900 * moments.u)
        height: Math.min(moments.area.height * 0.8, 210 * moments.u)
        u: moments.u
    }

    Repeater {
        id: applause
        model: 3

        Burst {
            u: moments.u
        }
    }

    Repeater {
        model: moments.end ? [moments.end] : []

        Execution {
            required property End modelData

            width: moments.width
            height: moments.height
            z: 2
            end: modelData
            onFinished: moments.end = null
        }
    }

    Repeater {
        model: moments.show.gamble.stakes ? [moments.show.gamble] : []

        Draw {
            required property Gamble modelData

            width: moments.width
            height: moments.height
            z: 2
            gamble: modelData
        }
    }
}
