pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One goblin's comic end, at any point of its telling. At 1 it is the punchline, as it was drawn.
Item {
    id: scene

    required property End end
    property real progress: 1
    readonly property real unit: width / 800

    height: Math.round(width * 450 / 800)
    clip: true
    Accessible.role: Accessible.Graphic
    Accessible.name: end.caption

    Repeater {
        model: scene.end.layers

        Picture {
            required property Cutout modelData
            readonly property int next: modelData.poses.findIndex(pose => (pose as Pose).at > scene.progress)
            readonly property Pose to: next < 0 ? null : modelData.poses[next] as Pose
            readonly property Pose from: next < 0 ? null : modelData.poses[Math.max(0, next - 1)] as Pose
            readonly property real way: from && to && from !== to ? (scene.progress - from.at) / (to.at - from.at) : 0
            readonly property real eased: to?.rush ? way * way : way * (2 - way)

            function between(start: real, stop: real): real {
                return start + (stop - start) * eased;
            }

            objectName: modelData.art
            x: Math.round((modelData.x + between(from?.x ?? 0, to?.x ?? 0)) * scene.unit)
            y: Math.round((modelData.y + between(from?.y ?? 0, to?.y ?? 0)) * scene.unit)
            width: Math.round(modelData.width * scene.unit)
            height: Math.round(modelData.height * scene.unit)
            rotation: modelData.turn + between(from?.turn ?? 0, to?.turn ?? 0)
            scale: between(from?.scale ?? 1, to?.scale ?? 1)
            opacity: between(from?.opacity ?? 1, to?.opacity ?? 1)
            source: Theme.art(modelData.art)
        }
    }
}
