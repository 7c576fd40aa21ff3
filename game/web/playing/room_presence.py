"""Who is still in a room, and which rooms a full store evicts first."""

from game.rules.room import GRACE_MS
from game.web.saved.rooms.format import SavedRoom
from game.web.saved.rooms.store import ROOM_MS

GONE_MS = 90_000
# A page's requests are noted only this often, so that few polls cause a write.
NOTED_MS = 30_000


def with_absences(saved: SavedRoom, now: int) -> SavedRoom:
    def is_silent(key: int) -> bool:
        return now > (saved.heard.get(key) or saved.used_at) + GONE_MS

    room = saved.room
    for seat in room.everyone:
        if not (seat.level or seat.is_gone) and is_silent(seat.key):
            room = room.with_changed_seat(seat._replace(is_gone=True))
    is_host_away = room.is_host_away or is_silent(room.host)
    return saved._replace(room=room._replace(is_host_away=is_host_away))


def heard_from(saved: SavedRoom, key: int, now: int, *, is_leaving: bool = False) -> SavedRoom:
    room = saved.room
    if seat := room.seat_of(key):
        room = room.with_changed_seat(seat._replace(is_gone=is_leaving, has_left=is_leaving))
    if key == room.host:
        room = room._replace(is_host_away=is_leaving)
    elif not seat:
        return saved
    if room == saved.room and now < saved.heard.get(key, 0) + NOTED_MS:
        return saved
    return saved._replace(room=room, heard={**saved.heard, key: now})


def watched(saved: SavedRoom, now: int) -> SavedRoom:
    return saved if now < saved.polled_at + NOTED_MS else saved._replace(polled_at=now)


def used(saved: SavedRoom, key: int | None, now: int) -> SavedRoom:
    """Note a use: the room stays open for another hour, and the racer is back from the podium."""
    room, seat = saved.room, saved.room.seat_of(key)
    if seat and not seat.is_back:
        room = room.with_changed_seat(seat._replace(is_back=True))
    return saved._replace(room=room, used_at=max(now, saved.used_at))


def claim(saved: SavedRoom) -> int:
    """Return the room's claim to its place in the store. The lowest claim is evicted first.

    It is the time until which the room is in use. It gains an hour if the room is racing, or has
    been watched, or has a guest and people who haven't left.
    """
    room, wanted_until = saved.room, max(saved.used_at, saved.polled_at + GONE_MS)
    if room.race.is_under_way:
        return max(wanted_until, room.race.ends_at + GRACE_MS) + ROOM_MS
    has_company = saved.is_joined and not all(seat.level or seat.has_left for seat in room.everyone)
    return wanted_until + ROOM_MS * bool(saved.polled_at or has_company)
