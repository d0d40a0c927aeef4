import re

from tests.servers import DAY
from tests.web.calls import MOVES, problem_of

ELSEWHERE = {"Origin": "https://client.example"}


def test_no_answer_of_the_api_is_cached(http):
    for path in ["/v1/daily", f"/v1/boards/{DAY}", "/v1/boards/2099-01-01", "/healthz"]:
        headers = http.get(path).headers
        assert headers["Cache-Control"] == "no-store"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert "Set-Cookie" not in headers


def test_every_screen_is_the_page_under_a_strict_policy(http):
    page = http.get("/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer"
    for path in ["/classic", "/learn", "/learn/walls", "/b/", f"/b/{DAY}"]:
        answer = http.get(path)
        assert answer.headers["Content-Security-Policy"] == policy
        assert re.sub("<meta [^>]*>", "", answer.text) == re.sub("<meta [^>]*>", "", page.text)
    problem_of(http.get("/assets/gone.js"), 404, "not-found")


def test_pages_are_revalidated_and_assets_kept_for_good(http):
    for path in ["/", "/sw.js", "/manifest.webmanifest"]:
        headers = http.get(path).headers
        assert headers["Cache-Control"] == "no-cache"
        assert http.get(path, headers={"If-None-Match": headers["ETag"]}).status_code == 304
    script = http.get(re.search(r'/assets/[^"]+\.js', http.get("/").text)[0])
    assert "immutable" in script.headers["Cache-Control"]
    assert script.headers["Content-Encoding"] == "gzip"
    assert script.headers["Vary"] == "Accept-Encoding"


def test_head_works_and_a_wrong_method_lists_the_right_ones(http):
    assert http.head("/healthz").status_code == http.head("/").status_code == 200
    assert "POST" in http.get(MOVES).headers["Allow"]
    assert http.options("/v1/daily").headers["Allow"] == "GET, HEAD, OPTIONS"


def test_any_site_may_call_the_api_and_read_its_errors(server, http):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = http.options(MOVES, headers=ELSEWHERE | asking)
    assert preflight.headers["Access-Control-Allow-Origin"] == "*"
    assert "content-type" in preflight.headers["Access-Control-Allow-Headers"].lower()
    for answer in [http.post(MOVES, headers=ELSEWHERE), http.get("/v1/nothing", headers=ELSEWHERE)]:
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert answer.headers["Access-Control-Expose-Headers"].lower() == "retry-after"


def test_origins_can_be_limited(server, http):
    server.start(cors_origins=("https://client.example",))
    allowed = http.get("/v1/daily", headers=ELSEWHERE).headers
    assert allowed["Access-Control-Allow-Origin"] == "https://client.example"
    other = http.get("/v1/daily", headers={"Origin": "https://other.example"}).headers
    assert "Access-Control-Allow-Origin" not in other


def test_a_preflight_fails_for_another_origin_or_method(server, http):
    server.start(cors_origins=("https://client.example",))
    for origin, method, cause in [
        ("https://other.example", "POST", "Origin"),
        ("https://client.example", "PUT", "method"),
    ]:
        asking = {"Origin": origin, "Access-Control-Request-Method": method}
        answer = http.options(MOVES, headers=asking)
        assert (answer.status_code, cause in answer.text) == (400, True)
