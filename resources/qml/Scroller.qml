import QtQuick

// A scroll bar. Press or drag anywhere along it.
MouseArea {
    id: bar

    required property Flickable view
    readonly property real range: view.contentHeight - view.height
    property color tint: Colour.plum
    property real grip
    signal slid

    function slide(y: real): void {
        view.cancelFlick();
        view.contentY = view.originY + range * Math.max(0, Math.min(1, (y - grip) / (height - handle.height)));
        slid();
    }

    width: 20
    visible: range > 0
    hoverEnabled: true
    onPressed: mouse => {
        const along = mouse.y - handle.y;
        grip = along >= 0 && along <= handle.height ? along : handle.height / 2;
        slide(mouse.y);
    }
    onPositionChanged: mouse => {
        if (pressed)
            slide(mouse.y);
    }

    Rectangle {
        id: handle
        x: 5
        y: bar.range > 0 ? (bar.height - height) * (bar.view.contentY - bar.view.originY) / bar.range : 0
        width: 10
        height: Math.max(36, bar.height * bar.view.visibleArea.heightRatio)
        radius: 5
        color: bar.containsMouse || bar.pressed ? Colour.gold : bar.tint
    }
}
