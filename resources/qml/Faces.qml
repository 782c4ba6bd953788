import QtQuick

// Where each player's face is, at the table or on the big screen. QML has no type for a function, so this gives one.
QtObject {
    property var find

    function centreOf(player: string): point {
        return find(player);
    }
}
