import pytest

from tabletop.cli.input_method import reach_fcitx

THROUGH_IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    ("given", "changed"),
    [
        ({"QT_IM_MODULE": "fcitx"}, THROUGH_IBUS),
        ({"QT_IM_MODULE": "fcitx5"}, THROUGH_IBUS),
        ({"XMODIFIERS": "@im=fcitx"}, THROUGH_IBUS),
        ({"QT_IM_MODULES": "wayland;fcitx"}, {"QT_IM_MODULES": "wayland;ibus", "IBUS_USE_PORTAL": "1"}),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, {}),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, {}),
        ({"QT_IM_MODULE": "ibus"}, {}),
        ({}, {}),
    ],
)
def test_fcitx_is_reached_through_ibus_and_nothing_else_is_touched(given, changed):
    reach_fcitx(environment := dict(given))

    assert environment == given | changed
