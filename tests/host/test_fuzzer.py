from tests.support.fuzzer import Fuzzer


def test_messages_made_from_the_protocols_types_get_past_the_reader_and_break_nothing():
    fuzzer = Fuzzer(seed=1)
    while fuzzer.bad < 2000:
        fuzzer.send_one()
    fuzzer.check_the_table()
    assert {"malformed", "not_the_host", "stale", "picture_lost", "unproven", "not_your_move"} <= set(fuzzer.outcomes)
