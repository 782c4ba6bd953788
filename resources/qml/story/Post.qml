pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One entry of the story. Each kind has its own look, and its heading says the same in words.
Item {
    id: post

    required property PostRow item
    required property int index
    required property StoryModel posts
    property bool current

    readonly property string kind: item.kind
    readonly property bool dark: ["glare", "execute", "round", "silence", "patience", "explain"].includes(kind)
    readonly property bool aside: !dark && !item.html && !item.cards.length && !["summon", "demand", "blame", "plead", "pardon"].includes(kind)
    readonly property var grounds: ({
        "round": Colour.night,
        "silence": Colour.dusk,
        "glare": [Colour.wine, Colour.garnet, Colour.crimson][Math.max(0, Math.min(2, item.level - 1))],
        "explain": Colour.wine,
        "patience": Colour.garnet,
        "execute": Colour.abyss,
        "pardon": Colour.pardon_paper,
        "interrupt": Colour.interrupt_paper,
        "plead": Colour.plea_paper,
        "blame": Colour.blame_paper
    })
    readonly property var icons: ({
        "round": "crown",
        "glare": "eye-" + Math.max(1, Math.min(3, item.level)),
        "execute": "skull",
        "pardon": "heart",
        "blame": "blame",
        "interrupt": "token",
        "roll": "die",
        "summon": "lord",
        "concede": "flag",
        "swap": "die",
        "patience": "hourglass",
        "explain": "eye-1",
        "demand": "lord",
        "remark": "lord",
        "silence": "lord"
    })
    readonly property string icon: kind === "summon" && item.by_council ? "frown" : icons[kind] ?? item.portrait

    function toggleAll(): void {
        for (let place = 0; place < item.cards.length; ++place)
            posts.toggle(index, place);
    }

    function openMenu(): void {
        posts.openMenu(index, more.mapToItem(null, 0, more.height));
    }

    height: paper.height + 4
    Accessible.role: Accessible.ListItem
    Accessible.name: item.spoken

    HoverHandler {
        id: look
    }

    TapHandler {
        acceptedButtons: Qt.RightButton
        onTapped: post.openMenu()
    }

    Rectangle {
        id: paper
        x: Theme.grown(6)
        y: 4
        width: post.width - x
        height: body.height + Theme.grown(post.aside ? 4 : 12)
        radius: Theme.grown(8)
        color: post.grounds[post.kind] ?? "transparent"
        border.color: post.current ? Colour.focus_on_paper : "transparent"
        border.width: post.current ? 3 : 0

        Column {
            id: body
            x: Theme.grown(8)
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - 2 * x
            spacing: 2

            Item {
                width: parent.width
                height: Math.max(heading.height, icon.visible ? icon.height : 0)

                Picture {
                    id: icon
                    width: Theme.grown(post.aside ? 20 : 32)
                    height: width
                    visible: !!post.icon
                    source: visible ? Theme.art(post.icon) : ""
                }

                Words {
                    id: heading
                    objectName: "heading"
                    anchors.verticalCenter: parent.verticalCenter
                    x: icon.visible ? icon.width + 6 : 0
                    width: parent.width - x - (applause.visible ? applause.width : 0) - more.width
                    text: post.item.heading
                    color: post.dark ? Colour.candle : post.aside ? Colour.aside_ink : Theme.toneOf(post.kind)
                    font.bold: !post.aside
                    font.italic: post.aside
                    font.pixelSize: Theme.grown(post.aside ? 15 : 17)
                    wrapMode: Text.Wrap
                    horizontalAlignment: post.aside && !icon.visible ? Text.AlignHCenter : Text.AlignLeft
                }

                Applause {
                    id: applause
                    anchors.right: more.left
                    visible: post.item.applaudable || claps > 0
                    claps: post.item.claps
                    given: post.item.clapped
                    noticed: look.hovered || post.current
                    dark: post.dark
                    onClapped: post.posts.applaud(post.index)
                }

                FittedWords {
                    id: more
                    objectName: "post-menu"
                    anchors.right: parent.right
                    width: visible ? Theme.grown(20) : 0
                    height: Theme.grown(24)
                    visible: post.item.has_menu
                    text: "···"
                    color: post.dark ? Colour.parchment : Colour.ink
                    opacity: look.hovered || post.current ? 1 : 0.4
                    font.bold: true
                    font.pixelSize: Theme.grown(20)
                    Accessible.role: Accessible.ButtonMenu
                    Accessible.name: qsTr("More…")
                    Accessible.onPressAction: post.openMenu()

                    ClickArea {
                        onClicked: post.openMenu()
                    }
                }
            }

            Prose {
                objectName: "words"
                width: parent.width
                visible: !!html
                html: post.item.html
                color: post.dark ? Colour.parchment : Colour.ink
                font.italic: post.kind === "round"
                font.pixelSize: Theme.grown(16)
                lineHeight: 0.92
            }

            Repeater {
                model: post.item.cards.length

                Spoiler {
                    required property int index
                    width: body.width
                    card: post.item.cards[index]
                    onToggled: post.posts.toggle(post.index, index)
                }
            }

            Row {
                objectName: "action"
                visible: !!post.item.action.kind
                spacing: 8

                Picture {
                    width: Theme.grown(44)
                    height: Math.round(width * 0.8)
                    source: parent.visible ? Theme.art("actions/" + post.item.action.kind) : ""
                }

                Words {
                    anchors.verticalCenter: parent.verticalCenter
                    text: post.item.action.title
                    color: post.dark ? Colour.parchment : Colour.aside_ink
                    font.bold: true
                    font.pixelSize: Theme.grown(15)
                }

                Picture {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.grown(26)
                    height: width
                    source: post.item.action.skull ? Theme.art("actions/skull") : ""
                }
            }

            Paragraph {
                visible: !!text
                text: post.item.footnote
                color: post.dark ? Colour.parchment : Colour.aside_ink
                font.italic: true
                font.pixelSize: Theme.grown(14)
            }
        }
    }
}
