import QtQuick
import ".."

// How an action card looks. Set its width.
Card {
    id: card

    required property ActionLook look

    title: look.title
    line: look.line
    art: Theme.art("actions/" + look.kind)
    paper: look.kind === "pass" ? Colour.blame_paper : look.kind === "freeze" ? Colour.freeze_paper : Colour.plea_paper

    Picture {
        objectName: "skull"
        x: 2 * card.unit
        y: 44 * card.unit
        width: 76 * card.unit
        height: width
        visible: card.look.skull
        source: Theme.art("actions/skull")
        sharpness: card.sharpness
    }
}
