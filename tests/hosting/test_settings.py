import pytest

from fairmines.settings import BadSetting, Settings, load_settings
from tests.support import SECRET


def test_the_variables():
    assert load_settings({"FAIRMINES_SECRET": SECRET}) == Settings(
        SECRET, 2, 2, 6000, ("*",), False
    )
    variables = {
        "FAIRMINES_SECRET": SECRET,
        "FAIRMINES_REVEAL_SAFE": "0",
        "FAIRMINES_FLAG_MINE": " 5",
        "FAIRMINES_RATE_LIMIT": "0",
        "FAIRMINES_CORS_ORIGINS": "https://a.example/, https://b.example",
        "FAIRMINES_METRICS": "1",
    }
    origins = ("https://a.example", "https://b.example")
    assert load_settings(variables) == Settings(SECRET, 0, 5, 0, origins, True)
    assert SECRET not in repr(load_settings(variables))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FAIRMINES_SECRET", "x" * 31),
        ("FAIRMINES_FLAG_MINE", "-1"),
        ("FAIRMINES_RATE_LIMIT", "lots"),
    ],
)
def test_a_bad_value_names_its_variable(name, value):
    with pytest.raises(BadSetting, match=name):
        load_settings({"FAIRMINES_SECRET": SECRET, name: value})


def secret_in(file):
    return load_settings({"FAIRMINES_SECRET_FILE": str(file)}).secret


def test_the_secret_file_is_made_once_and_kept_private(tmp_path):
    file = tmp_path / "new" / "secret"
    assert secret_in(file) == secret_in(file) != secret_in(tmp_path / "other")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("text", [SECRET, f"{SECRET}\n", f"\ufeff{SECRET}\r\n"])
def test_a_secret_file_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "secret").write_bytes(text.encode())
    assert secret_in(tmp_path / "secret") == SECRET


@pytest.mark.parametrize("content", [b"short", SECRET.encode("utf-16")])
def test_an_unusable_secret_file_is_named_and_left_alone(tmp_path, content):
    file = tmp_path / "secret"
    file.write_bytes(content)
    with pytest.raises(BadSetting, match=str(file)):
        secret_in(file)
    assert file.read_bytes() == content
