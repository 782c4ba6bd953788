pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The table, for a player or for the big screen.
Board {
    id: root

    readonly property bool over: now.phase === "over"
    readonly property bool pleading: now.phase === "plea"
    property int seconds
    readonly property bool unfocused: Window.activeFocusItem === root // so a space presses nothing

    // A near miss counts: seats reach out a little, and the whole felt is the table.
    function targetAt(at: point): string {
        const within = (item, reach) => at.x >= item.x - reach && at.x <= item.x + item.width + reach && at.y >= item.y - reach && at.y <= item.y + item.height + reach;
        for (let index = 0; index < seats.count; ++index) {
            const seat = seats.itemAt(index) as Seat;
            if (within(seat, 8 * layout.u))
                return seat.item.key;
        }
        return within(felt, 0) && at.y < layout.floor - layout.handHeight ? "table" : "";
    }

    function targets(): var {
        const found = now.table_target ? [stage.slot] : [];
        for (let index = 0; index < seats.count; ++index) {
            const seat = seats.itemAt(index) as Seat;
            if (seat.item.target)
                found.push(seat);
        }
        return found;
    }

    function focusFirst(): void {
        if (question.visible)
            question.takeFocus();
        else if (over)
            finale.nextItemInFocusChain().forceActiveFocus();
        else
            (targets()[0] ?? hand.itemAt(0) ?? (lordTools.item as Item)?.nextItemInFocusChain() ?? root).forceActiveFocus();
    }

    // With something in hand, the arrows visit only the places where it may land.
    function step(by: int): void {
        const from = Window.activeFocusItem ?? root;
        const ring = targets();
        if (ring.length)
            ring[(Math.max(ring.indexOf(from), by > 0 ? -1 : 0) + by + ring.length) % ring.length].forceActiveFocus();
        else
            from.nextItemInFocusChain(by > 0).forceActiveFocus();
    }

    seating: seats
    throneEyes: throne.eyes
    focus: true
    onAim: (targets()[0] as Item)?.forceActiveFocus()
    onDraggedOver: at => hovered = targetAt(at)
    onNowChanged: seconds = table.clock()
    Keys.onLeftPressed: step(-1)
    Keys.onUpPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onDownPressed: step(1)
    Keys.onEscapePressed: table.gestures?.dismiss()

    Timer {
        interval: 1000
        repeat: true
        running: root.now.clock_runs
        onTriggered: root.seconds = root.table.clock()
    }

    Connections {
        target: root.table

        function onAimRequested(): void {
            root.aim();
        }

        function onAsked(): void {
            question.takeFocus();
        }

        function onMoment(kind: string, by: string, goblin: string, level: int): void {
            moments.show(kind, level, root.centreOf(by), root.centreOf(goblin));
            root.seatOf(goblin)?.flinch(kind === "glare" ? level : 0);
        }
    }

    Plan {
        id: layout
        width: root.width
        height: root.height
        role: root.now.role
        goblins: seats.count
        slots: stage.count + root.now.waiting + (stage.slot.visible ? 1 : 0)
    }

    Rectangle {
        anchors.fill: parent
        gradient: Gradient {
            GradientStop { position: 0; color: Colour.gloaming }
            GradientStop { position: 0.5; color: Colour.dusk }
            GradientStop { position: 1; color: Colour.abyss }
        }

        MouseArea {
            anchors.fill: parent
            onClicked: mouse => root.targetAt(Qt.point(mouse.x, mouse.y)) ? root.table.gestures?.tap("table") : root.table.gestures?.put_down()
        }
    }

    Rectangle {
        id: felt
        x: layout.seatWidth * 0.62
        y: layout.throneHeight - 22 * layout.u
        width: root.width - 2 * x
        height: layout.speechTop + layout.speechHeight + 34 * layout.u - y
        radius: Math.min(height / 2, 190 * layout.u)
        color: Colour.walnut
        border.color: Colour.ink
        border.width: 4 * layout.u

        Rectangle {
            anchors.fill: parent
            anchors.margins: 16 * layout.u
            radius: parent.radius - anchors.margins
            border.color: root.now.table_target ? Colour.goblin : Colour.ink
            border.width: 4 * layout.u
            gradient: Gradient {
                GradientStop { position: 0; color: Colour.felt_shade }
                GradientStop { position: 0.45; color: root.hovered === "table" && root.now.table_target ? Colour.felt_lit : Colour.felt }
                GradientStop { position: 1; color: Colour.felt_dark }
            }
        }
    }

    Stage {
        id: stage
        anchors.fill: parent
        z: enlarged ? 6 : 0
        visible: !root.over && !root.pleading
        board: root
        plan: layout
    }

    Gloom {
        anchors.fill: parent
        now: root.now
        plan: layout
    }

    Throne {
        id: throne
        x: Math.round(layout.left)
        y: Math.round(6 * layout.u)
        width: layout.middleWidth
        height: layout.throneHeight
        now: root.now
        u: layout.u
    }

    Speech {
        x: layout.left
        y: layout.speechTop
        width: layout.middleWidth
        height: layout.speechHeight
        visible: !!words.heading && !root.over && root.now.phase !== "lobby"
        words: root.table.words
        u: layout.u * (layout.plays ? 1 : 1.25)
    }

    Repeater {
        id: hand
        model: root.table.hand

        Hint {
            visible: !root.over && !(root.pleading && item.waits)
            board: root
            plan: layout
            firstSlot: stage.count
        }
    }

    Loader {
        anchors.fill: parent
        z: root.now.held === "blame" ? 30 : 5
        active: root.now.role === "goblin" && !root.over
        sourceComponent: GoblinTools {
            board: root
            plan: layout
        }
    }

    Loader {
        id: lordTools
        anchors.fill: parent
        z: root.now.held === "glare" ? 30 : 5
        active: root.now.role === "lord" && !root.over
        sourceComponent: LordTools {
            board: root
            plan: layout
        }
    }

    Repeater {
        id: seats
        model: root.table.seats

        Seat {
            required property int index

            x: layout.seatAt(index).x
            y: layout.seatAt(index).y
            width: layout.seatWidth
            height: layout.seatHeight
            seconds: item.speaks ? root.seconds : 0
            aimedAt: root.hovered === item.key
            dimmed: !!root.now.held ? !item.target && !item.speaks : (root.now.silence || root.pleading) && !item.pleads
            onTapped: root.table.gestures?.tap(item.key)
        }
    }

    Invite {
        anchors.fill: parent
        visible: !!root.now.invitation.qr
        invitation: root.now.invitation
        large: root.now.phase === "lobby"
        plan: layout
    }

    Words {
        objectName: "onlookers"
        x: layout.plays ? root.width - layout.left + 12 * layout.u : layout.left
        y: layout.floor - (layout.plays ? 132 : 20) * layout.u
        width: layout.plays ? layout.seatWidth : layout.middleWidth
        text: root.now.onlookers
        color: Colour.lilac
        font.pixelSize: 12 * layout.u
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
    }

    Loader {
        id: finale
        x: layout.left
        y: layout.stageTop
        width: layout.middleWidth
        height: layout.floor - y - 22 * layout.u
        active: root.over && !!root.table.finale.title
        sourceComponent: Finale {
            table: root.table
            u: layout.u
        }
    }

    Rectangle {
        y: layout.floor
        z: 20
        width: root.width
        height: layout.promptHeight
        color: root.now.urgent && !root.over ? Colour.bronze : Colour.abyss

        FittedWords {
            objectName: "prompt"
            anchors.fill: parent
            anchors.leftMargin: 10 * layout.u
            anchors.rightMargin: 10 * layout.u
            text: root.now.prompt
            color: root.now.urgent && !root.over ? Colour.candle : Colour.parchment
            font.pixelSize: Theme.px(17 * layout.u)
            font.bold: root.now.urgent
            minimumPixelSize: 11 * layout.u
            wrapMode: Text.Wrap
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    Moments {
        id: moments
        anchors.fill: parent
        z: 35
        plan: layout
    }

    QuestionBox {
        id: question
        x: (root.width - width) / 2
        y: Math.max(4, Math.min(layout.stageTop - 6 * layout.u, layout.floor - height))
        z: 40
        width: Math.min(layout.middleWidth + 12 * layout.u, 560 * layout.u)
        table: root.table
        u: layout.u
    }
}
