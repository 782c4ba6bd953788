from tests.support.network import party  # noqa: F401
