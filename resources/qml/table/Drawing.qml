import QtQuick

// Outlines, painted once into a picture. The software renderer would redraw a Shape or a layer in every frame of a drag.
// Each part has an SVG `path` in the parent's coordinates, and any of `fill`, `line` with `width`, and
// `fade`: [top, its colour, bottom, its colour].
Canvas {
    property var parts: []
    readonly property string drawn: JSON.stringify([x, y, parts])

    onDrawnChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.translate(-x, -y);
        pen.lineJoin = "round";
        for (const part of parts) {
            pen.path = part.path;
            if (part.fade) {
                const fade = pen.createLinearGradient(0, part.fade[0], 0, part.fade[2]);
                fade.addColorStop(0, part.fade[1]);
                fade.addColorStop(1, part.fade[3]);
                pen.fillStyle = fade;
                pen.fill();
            } else if (part.fill) {
                pen.fillStyle = part.fill;
                pen.fill();
            }
            if (part.line) {
                pen.strokeStyle = part.line;
                pen.lineWidth = part.width;
                pen.stroke();
            }
        }
    }
}
