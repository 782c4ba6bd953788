pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The throne room, as one player or watcher sees it.
Board {
    id: root

    property bool seated: true // a crowd sits down a moment after the room is made
    readonly property bool over: now.phase === "over"
    readonly property bool pleading: now.phase === "plea"
    readonly property int seconds: table.clocks.turn
    readonly property bool timed: now.countdown > 0 && now.lit >= 0
    readonly property int shownSeconds: now.countdown ? Math.max(0, now.countdown - seconds) : seconds
    readonly property bool timeIsUp: timed && !shownSeconds
    readonly property string clock: timeIsUp ? qsTr("time is up!") : Math.floor(shownSeconds / 60) + ":" + String(shownSeconds % 60).padStart(2, "0")
    readonly property bool unfocused: Window.activeFocusItem === root // so a space presses nothing

    // A near miss counts: seats reach out a little, and all between the wings is the table.
    function targetAt(at: point): string {
        const within = (item, reach) => at.x >= item.x - reach && at.x <= item.x + item.width + reach && at.y >= item.y - reach && at.y <= item.y + item.height + reach;
        for (let index = 0; index < seats.count; ++index) {
            const seat = seats.itemAt(index) as Seat;
            if (within(seat, 5 * layout.u))
                return seat.item.key;
        }
        return Math.abs(at.x - width / 2) < width / 2 - layout.wing / 2 && at.y > layout.throneHeight / 2 && at.y < layout.floor - layout.handHeight ? "table" : "";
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
    onTimeIsUpChanged: if (timeIsUp) (seats.itemAt(now.lit) as Seat)?.flinch(2)
    Keys.onLeftPressed: step(-1)
    Keys.onUpPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onDownPressed: step(1)
    Keys.onEscapePressed: table.gestures?.dismiss()

    Connections {
        target: root.table

        function onAimRequested(): void {
            root.aim();
        }

        function onAsked(): void {
            question.takeFocus();
        }

        function onMoment(kind: string, by: string, goblin: string, level: int): void {
            root.seatOf(goblin)?.flinch(kind === "glare" ? level : 0);
        }
    }

    Plan {
        id: layout
        width: root.width
        height: root.height
        now: root.now
        goblins: seats.count
        slots: stage.count + root.now.waiting + (stage.slot.visible ? 1 : 0)
    }

    Room {
        readonly property point seat: layout.seatAt(root.now.lit)

        anchors.fill: parent
        plan: layout
        lit: root.now.lit < 0 ? Qt.rect(0, 0, 0, 0) : Qt.rect(seat.x, seat.y, layout.figureWidth, layout.figureHeight)
        inviting: root.now.table_target
    }

    MouseArea {
        anchors.fill: parent
        onClicked: mouse => root.targetAt(Qt.point(mouse.x, mouse.y)) ? root.table.gestures?.tap("table") : root.table.gestures?.put_down()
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
        x: layout.left
        z: 1
        width: layout.middleWidth
        height: layout.throneHeight
        now: root.now
        plan: layout
    }

    Bubble {
        z: 1.5 // its tail crosses the piles
        visible: !!words.heading && !root.over
        words: root.table.words
        plan: layout
        teller: root.seatOf(words.by)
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

    Repeater {
        model: root.table.actions

        ActionCard {
            board: root
            plan: layout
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

    Loader {
        anchors.fill: parent
        z: 5
        active: root.now.council && !root.over
        sourceComponent: Ballots {
            board: root
            plan: layout
        }
    }

    Repeater {
        id: seats
        model: root.seated ? root.table.seats : null

        Seat {
            required property int index

            x: layout.seatAt(index).x
            y: layout.seatAt(index).y
            z: 2
            width: layout.figureWidth
            height: layout.figureHeight
            elbowRoom: layout.elbowRoom
            clock: item.speaks ? root.clock : ""
            late: item.speaks && root.timed && root.shownSeconds <= root.now.countdown / 4
            countsActions: root.now.action_cards
            aimedAt: root.hovered === item.key
            dimmed: !!root.now.held ? !item.target && !item.speaks : (root.now.silence || root.pleading) && !item.pleads
            onTapped: root.table.gestures?.tap(item.key)
        }
    }

    Seal {
        readonly property bool alone: !root.now.speaks && !root.now.pleads && !["take_back", "frown", "unfrown"].some(move => root.now.open.includes(move))

        objectName: "applause"
        x: Math.round(root.width - layout.wing * (alone ? 0.4 : 0.25) - width / 2)
        y: layout.sealTop(width)
        z: 5
        width: !root.now.spoken && layout.plays || root.now.speaks ? layout.seal(false) : alone ? layout.seal(true) : layout.sharedSeal
        captionWidth: layout.wing * (alone ? 0.7 : 0.46)
        visible: !!root.table.gestures && !root.over
        available: root.now.applaudable || root.now.clapped
        art: "clap"
        tone: root.now.clapped ? Colour.gold : Colour.violet
        text: qsTr("Bravo!")
        Accessible.name: qsTr("Applaud")
        onPressed: root.table.gestures?.applaud()
    }

    InForce {
        anchors.fill: parent
        z: 1
        board: root
        plan: layout
    }

    Paragraph {
        objectName: "onlookers"
        x: root.width - layout.left - width
        y: 4 * layout.u
        width: layout.middleWidth * 0.29
        text: root.now.onlookers
        color: Colour.lilac
        style: Text.Outline
        styleColor: Colour.ink
        font.pixelSize: Math.max(11, 14 * layout.u)
        maximumLineCount: 3
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignRight
    }

    Loader {
        id: finale
        x: layout.left
        y: layout.throneHeight - layout.missionHeight
        z: 2
        width: layout.middleWidth
        height: layout.floor - y - 10 * layout.u
        active: root.over && !!root.table.finale.title
        sourceComponent: Finale {
            table: root.table
            u: layout.u
        }
    }

    PromptBar {
        y: layout.floor
        z: 20
        width: root.width
        height: layout.promptHeight
        timeLeft: root.timed ? root.shownSeconds / root.now.countdown : 0
        board: root
        plan: layout
    }

    Moments {
        anchors.fill: parent
        z: 35
        show: root.table.show
        u: layout.u
        area: layout.middle
        faces: Faces {
            find: id => root.centreOf(id)
        }
    }

    QuestionBox {
        id: question
        x: (root.width - width) / 2
        y: Math.max(4, Math.min(layout.stageTop - 4 * layout.u, root.height - height))
        z: 40
        width: Math.min(layout.middleWidth, 600 * layout.u)
        table: root.table
        u: layout.u
    }
}
