from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.web.settings import PARSERS, SettingError, Settings, read_settings
from tests.hosting import manual

A, B = "a" * 16, "b" * 16
QUOTED = ('"{}"', "'{}'", '"{}" # as Compose allows')

texts = st.text() | st.text("0123456789 ,./:@[]~%\n-") | st.text().map("redis://{}".format)
keys = st.text("abcXYZ019-_=+/$#", min_size=16)


def value_of(name, text):
    return getattr(read_settings({name: text}), name.lower())


def refusal_of(name, text):
    """The message, or "" if the text is accepted."""
    try:
        value_of(name, text)
    except SettingError as problem:
        return str(problem)
    return ""


def test_the_manual_the_parsers_and_the_fields_list_the_same_settings():
    assert [name for name, _ in manual.SETTINGS] == list(PARSERS)
    assert [field.name.upper() for field in fields(Settings)] == list(PARSERS)


def test_the_manual_gives_the_true_defaults():
    stated = {name: text.strip("`") for name, text in manual.SETTINGS if text.startswith("`")}
    assert stated
    assert read_settings(stated) == Settings()
    assert not any(value_of(name, "") for name, text in manual.SETTINGS if text == "none")


@pytest.mark.parametrize("blank", ["", " ", "\n", '""'])
def test_empty_means_the_default(blank):
    assert read_settings(dict.fromkeys(PARSERS, blank)) == Settings()


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        ("PORT", ["8080", " 8080\n", "08080"], 8080),
        ("BIND_HOST", ["::1", "[::1]"], "::1"),
        ("WORKERS", ["64"], 64),
        ("DATA_DIR", ["~/games", "~/games/"], Path.home() / "games"),
        ("SECRET_KEY", [A, f"{A}\n"], A),
        ("OLD_SECRET_KEYS", [f"{A}\n{B}", f"{A}\r\n\r\n {B}\r\n"], (A, B)),
        ("BASE_PATH", ["games/2048", "/games/2048", "/games/2048/"], "/games/2048"),
        ("BASE_PATH", ["/"], ""),
        ("TRUST_PROXY", ["True", "yes", "1", "ON"], True),
        ("ACCESS_LOG", ["False", "no", "0", "Off"], False),
        ("KEEP_GAMES", ["yes"], True),
        ("FRAME_ANCESTORS", ["http://nas:3000", "HTTP://NAS:3000/"], ("http://nas:3000",)),
        (
            "FRAME_ANCESTORS",
            ["http://a https://*.b", "http://a, https://*.b"],
            ("http://a", "https://*.b"),
        ),
        ("COOKIE_NAME", ["our-2048"], "our-2048"),
        ("DEFAULT_MODE", ["workshop", "Workshop"], "workshop"),
        (
            "MODES",
            ["free,classic", " Free, \uff23LASSIC,", "free classic free"],
            ("free", "classic"),
        ),
        ("REDIS_URL", ["redis://cache"], "redis://cache"),
        ("REDIS_URL", ["rediss://:word@cache:6380/2"], "rediss://:word@cache:6380/2"),
        ("REDIS_URL", ["unix:///run/redis.sock"], "unix:///run/redis.sock"),
    ],
)
def test_ordinary_spellings_work(name, spellings, value):
    assert {value_of(name, text) for text in spellings} == {value}
    if "KEY" not in name:
        assert {value_of(name, form.format(spellings[0])) for form in QUOTED} == {value}


def test_the_default_mode_must_be_on_and_is_otherwise_the_first():
    assert read_settings({"MODES": "magic,free"}).default_mode == "magic"
    with pytest.raises(SettingError, match=r"^DEFAULT_MODE classic is off"):
        read_settings({"MODES": "magic", "DEFAULT_MODE": "classic"})


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("PORT", ["0", "65536", "-1", "80.5", "http", "tcp://cache:80"]),
        ("BIND_HOST", ["my host", "http://127.0.0.1"]),
        ("WORKERS", ["0", "65", "auto"]),
        ("DATA_DIR", ["~nobody-at-all/games"]),
        ("SECRET_KEY", [A[1:], f"{A}\n{B}"]),
        ("OLD_SECRET_KEYS", ["short", f"{A}\nshort"]),
        ("BASE_PATH", ["/../up", "/a b", "/a?b", "https://games.test/2048"]),
        ("TRUST_PROXY", ["maybe", "2"]),
        ("COOKIE_NAME", ["a;b", "a b", "x" * 33, "__Host-game"]),
        ("DEFAULT_MODE", ["chess"]),
        ("KEEP_GAMES", ["always"]),
        ("MODES", ["classic,chess", ",", "practice"]),
        ("FRAME_ANCESTORS", ["*", ",", "nas", "http://nas/page", "http://nas; script-src *"]),
        ("REDIS_URL", ["cache:6379", "http://cache", "redis://", "redis://cache:port", "unix://"]),
        ("REDIS_URL", ["redis://cache/games", "redis://cache/1/2"]),
    ],
)
def test_a_bad_value_is_refused_by_name(name, bad):
    assert {refusal_of(name, text).partition(" ")[0] for text in bad} == {name}


@pytest.mark.parametrize("name", PARSERS)
@given(text=texts)
def test_any_text_is_accepted_or_refused_in_one_line(name, text):
    refusal = refusal_of(name, text)
    assert not refusal or (refusal.startswith(f"{name} ") and refusal.isprintable())


@pytest.mark.parametrize("name", ["SECRET_KEY", "OLD_SECRET_KEYS", "REDIS_URL"])
@given(before=texts, after=texts)
def test_a_secret_is_never_repeated(name, before, after):
    text = f"{before}hush{after}"
    assert "hush" not in (refusal_of(name, text) or repr(read_settings({name: text})))


@given(st.lists(keys, min_size=1), st.sampled_from([",", ", ", "\n"]))
def test_every_old_key_of_a_list_is_kept(old, divider):
    assert set(value_of("OLD_SECRET_KEYS", divider.join(old))) >= set(old)


@given(st.text("ab, ", min_size=14).map("a{}b".format))
def test_any_key_can_become_an_old_key(key):
    assert value_of("SECRET_KEY", key) in value_of("OLD_SECRET_KEYS", key)


@given(st.text("ab2./-", max_size=12))
def test_a_base_path_has_one_spelling(text):
    if not refusal_of("BASE_PATH", text):
        path = value_of("BASE_PATH", text)
        assert path == value_of("BASE_PATH", f"/{text}/") == value_of("BASE_PATH", path)
        assert not {"", ".", ".."} & set(path.split("/")[1:])


@given(st.text("ab1.*:/;' ,\n-", max_size=12).map("http://{}".format))
def test_a_frame_ancestor_cannot_add_to_the_policy(text):
    if not refusal_of("FRAME_ANCESTORS", text):
        assert not set("".join(value_of("FRAME_ANCESTORS", text))) & set(";' ,\n")
