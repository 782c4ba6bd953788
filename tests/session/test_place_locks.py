from concurrent.futures import ThreadPoolExecutor

from tabletop.session.place_locks import is_free, lock_place
from tabletop.store.database import Database
from tabletop.store.folders import folders
from tabletop.store.places import Role, add_place


def test_looking_whether_a_place_is_free_never_keeps_its_own_table_out(home):
    with Database(folders().data) as database:
        place = add_place(database, Role.HOST, "table", "Rigor", "secret")
    with ThreadPoolExecutor(1) as home_page:
        looks = [home_page.submit(is_free, folders(), place) for _ in range(10)]
        for look in looks:
            look.result()
            lock = lock_place(folders(), place)
            assert lock is not None
            assert not is_free(folders(), place)
            lock.unlock()
    assert is_free(folders(), place)
