import msgspec
import pytest

from fairmines.coach.proofs.reasons import Reason
from fairmines.coach.wording import languages, say, say_conclusion
from tests.servers import DAY, layout_of
from tests.support import ROOT, cells_of
from tests.web.calls import opening, play, problem_of

WALL = {"grid": ["11211", "F.F..", "....."], "mine_count": 4}


def steps_in(value):
    if isinstance(value, dict) and "reason" in value and "text" in value:
        return [value]
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [step for each in inside for step in steps_in(each)]


@pytest.fixture
def answers(http):
    """Asks each route that gives sentences."""
    grid = play(http, DAY, opening([(4, 4)]))["grid"]
    requests = {
        "/v1/analysis": WALL | {"about": {"x": 1, "y": 1}},
        f"/v1/boards/{DAY}/helpers/reveal-safe": {"grid": grid},
        f"/v1/boards/{DAY}/helpers/flag-mine": {"grid": grid},
        f"/v1/boards/{DAY}/review": {"moves": opening([(4, 4), *cells_of(layout_of(DAY), "*")])},
    }
    paths = msgspec.yaml.decode((ROOT / "openapi.yaml").read_bytes())["paths"]
    with_steps = {path for path in paths if "'steps'" in str(paths[path])}
    assert with_steps <= {"/v1/puzzles", *(path.replace(DAY, "{id}") for path in requests)}

    def ask(headers=None, **query):
        return [
            http.get("/v1/puzzles", params=query | {"seed": DAY}, headers=headers),
            *(
                http.post(path, json=body, params=query, headers=headers)
                for path, body in requests.items()
            ),
        ]

    return ask


def test_an_analysis_answers_what_it_is_asked(http):
    asked = {"about": {"x": 0, "y": 2}, "near": {"x": 4, "y": 0}, "best_guess": True}
    found = http.post("/v1/analysis", json=WALL | asked).json()
    assert (found["hint"]["cell"], found["best_guess"]) == ({"x": 4, "y": 1}, None)
    assert (found["about"]["verdict"], found["about"]["risk"]) == ("uncertain", 0.4)
    assert found["overflagged"] == [{"x": 1, "y": 0}]
    found = http.post("/v1/analysis", json=WALL | {"start": {"x": 2, "y": 2}}).json()
    assert (found["hint"]["cell"], found["hint"]["steps"]) == ({"x": 2, "y": 2}, [])
    found = http.post("/v1/analysis", json={"grid": [".1."], "mine_count": 1, "best_guess": True})
    assert found.json()["best_guess"]["risk"] == 0.5


def test_an_analysis_takes_part_of_a_board(http):
    part = {"grid": WALL["grid"], "cut": ["left", "bottom"]}
    found = http.post("/v1/analysis", json=part).json()
    assert (found["exact"], found["odds"], found["conclusion"]["kind"]) == (True, None, "safe")
    assert found["conclusion"]["cells"] == [found["hint"]["cell"]]
    problem_of(http.post("/v1/analysis", json=part | {"mine_count": 4}), 400, "invalid-request")
    problem_of(http.post("/v1/analysis", json=part | {"cut": ["up"]}), 400, "invalid-request")


def test_an_analysis_names_what_is_wrong(http):
    def ask(**changes):
        return http.post("/v1/analysis", json=WALL | changes)

    assert "Content-Language" not in ask(mine_count=1).headers
    problem_of(ask(near={"x": 5, "y": 0}), 422, "outside-board")
    problem_of(ask(about={"x": 0, "y": 0}), 422, "bad-grid")
    problem_of(ask(about=[0, 1]), 400, "invalid-request")
    clash = problem_of(ask(grid=["03...", "....."]), 422, "impossible-position")
    assert clash["cells"] == [{"x": 0, "y": 0}, {"x": 1, "y": 0}]
    assert problem_of(ask(mine_count=1), 422, "impossible-position")["cells"] == []


def test_each_route_speaks_each_language(answers):
    for language in languages().values():
        for answer in answers(lang=f"{language}-XX"):
            assert answer.headers["Content-Language"] == language
            assert answer.headers["Cache-Control"] == "no-store"
            steps = steps_in(answer.json())
            assert steps
            for step in steps:
                assert step["text"] == say(Reason(**step["reason"]), language)


def test_any_chinese_gets_simplified_as_in_the_client(http):
    for tag in ["zh", "zh-CN", "zh-TW", "zh-Hant-HK"]:
        answer = http.post("/v1/analysis", json=WALL, params={"lang": tag})
        step = steps_in(answer.json())[0]
        assert answer.headers["Content-Language"] == "zh-Hans"
        assert step["text"] == say(Reason(**step["reason"]), "zh-Hans")


def test_only_the_text_is_translated_and_only_by_the_query(answers):
    english = answers(lang="tlh")
    assert {answer.headers["Content-Language"] for answer in english} == {"en"}
    by_header = answers(headers={"Accept-Language": "de"})
    assert [answer.json() for answer in by_header] == [answer.json() for answer in english]
    for original, answer in zip(english, answers(lang="de"), strict=True):
        expected = original.json()
        for step in steps_in(expected):
            step["text"] = say(Reason(**step["reason"]), "de")
        if conclusion := expected.get("conclusion"):
            conclusion["text"] = say_conclusion(conclusion["kind"], "de")
        assert answer.json() == expected
    assert [answer.json() for answer in answers()] == [answer.json() for answer in english]
