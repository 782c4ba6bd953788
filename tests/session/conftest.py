from tests.support.network import lan, party  # noqa: F401
