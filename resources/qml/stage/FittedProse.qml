import QtQuick
import ".."

// A player's words, as large as lets them all fit. Qt fits plain text only.
Item {
    id: box

    property alias html: prose.html
    property alias italic: prose.font.italic
    property alias alignment: prose.horizontalAlignment
    required property real largest
    readonly property int size: prose.font.pixelSize
    readonly property bool whole: prose.height <= height

    function fit(): void {
        let low = 6;
        let high = Math.max(low, Math.floor(largest));
        while (low < high) {
            prose.font.pixelSize = Math.ceil((low + high) / 2);
            if (prose.contentHeight <= height)
                low = prose.font.pixelSize;
            else
                high = prose.font.pixelSize - 1;
        }
        prose.font.pixelSize = low;
    }

    onWidthChanged: resized.restart()
    onHeightChanged: resized.restart()
    onLargestChanged: resized.restart()
    Component.onCompleted: fit()

    Timer {
        id: resized
        interval: 0
        onTriggered: box.fit()
    }

    Prose {
        id: prose
        y: Math.round((box.height - height) / 2)
        width: box.width
        lineHeight: 0.88
        onTextChanged: box.fit()
    }
}
