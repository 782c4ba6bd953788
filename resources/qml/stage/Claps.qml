import QtQuick
import ".."

// Clapping hands, and how many have applauded.
Item {
    id: claps

    required property int count

    width: height * 1.7
    visible: count > 0
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTranslate("tabletop", "Applause: %1").arg(count)

    Picture {
        width: claps.height
        height: width
        source: Theme.art("clap")
    }

    Lettering {
        x: claps.height * 0.9
        width: claps.width - x
        height: claps.height
        text: claps.count
        Accessible.ignored: true
    }
}
