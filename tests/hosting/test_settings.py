import os
import subprocess

import pytest

from fairmines.settings import BadSetting, Settings, load_settings, warnings_about
from tests.support import ROOT, SECRET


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
        ("FAIRMINES_SECRET", "x" * 32 + "\udcff"),
        ("FAIRMINES_BASE_PATH", "https://games.example/mines"),
        ("FAIRMINES_BASE_PATH", "/a/../b"),
        ("FAIRMINES_BASE_PATH", '/a"b'),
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


@pytest.mark.parametrize("content", [b"", b"\r\n", b"short", SECRET.encode("utf-16")])
def test_an_unusable_secret_file_is_named_and_left_alone(tmp_path, content):
    file = tmp_path / "secret"
    file.write_bytes(content)
    with pytest.raises(BadSetting, match=str(file)):
        secret_in(file)
    assert file.read_bytes() == content


@pytest.mark.parametrize(
    ("text", "path"),
    [("", ""), ("/", ""), ("mines", "/mines"), (" /~ann/mines/\n", "/~ann/mines")],
)
def test_a_base_path_reads_the_same_with_or_without_its_slashes(text, path):
    variables = {"FAIRMINES_SECRET": SECRET, "FAIRMINES_BASE_PATH": text}
    assert load_settings(variables).base_path == path


@pytest.mark.parametrize("secret", [f"{SECRET}\n", f" {SECRET}", f"\ufeff{SECRET}"])
def test_a_secret_with_stray_characters_keeps_its_boards_and_gets_a_warning(secret):
    assert load_settings({"FAIRMINES_SECRET": secret}).secret == secret
    [warning] = warnings_about({"FAIRMINES_SECRET": secret})
    assert "newline" in warning
    assert SECRET not in warning
    assert list(warnings_about({"FAIRMINES_SECRET": SECRET})) == []


def test_an_emptied_secret_file_stops_the_server_and_says_what_a_new_one_would_break(tmp_path):
    secret_in(tmp_path / "secret")
    (tmp_path / "secret").write_text("")
    with pytest.raises(BadSetting, match=r"is empty.*backup.*link"):
        secret_in(tmp_path / "secret")


def test_the_documented_backup_is_private_and_outside_the_clone_and_restores(tmp_path):
    clone, home = tmp_path / "clone", tmp_path / "home"
    clone.mkdir()
    home.mkdir()
    secret = secret_in(tmp_path / "secret")
    blocks = (ROOT / "docs/hosting.md").read_text().split("```")
    [command] = [block.removeprefix("sh") for block in blocks if "cat /data/secret" in block]
    local = command.replace("docker compose exec -T game cat /data/", "cat ../")
    assert "docker" not in local

    def back_up():
        env = os.environ | {"HOME": str(home)}
        return subprocess.run(["sh", "-c", local], cwd=clone, env=env, umask=0o022).returncode

    assert back_up() == 0
    [backup] = home.iterdir()
    assert (list(clone.iterdir()), backup.stat().st_mode & 0o777) == ([], 0o600)
    # With the server down, another try must not empty the good backup.
    (tmp_path / "secret").unlink()
    assert back_up() != 0
    assert load_settings({"FAIRMINES_SECRET": backup.read_text()}).secret == secret
    assert secret_in(backup) == secret


def test_a_backup_left_in_the_clone_by_the_earlier_guide_cannot_be_committed():
    assert "fairmines-secret.txt" in (ROOT / ".gitignore").read_text().splitlines()


def test_a_tilde_is_the_home_folder_unless_a_secret_was_made_under_that_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    variables = {"FAIRMINES_SECRET_FILE": "~/sec"}
    assert secret_in("~/sec") == (tmp_path / "home/sec").read_text().strip()
    assert not (tmp_path / "~").exists()
    assert list(warnings_about(variables)) == []

    earlier = secret_in(tmp_path / "~/sec")
    assert secret_in("~/sec") == earlier
    [warning] = warnings_about(variables)
    assert str(tmp_path / "~/sec") in warning
