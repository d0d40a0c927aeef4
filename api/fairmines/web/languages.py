"""`?lang=`, for the routes whose answers hold a proof.

Such a route declares `query=[LANG]` and `headers=CONTENT_LANGUAGE`.
"""

from fairmines.coach.wording import ENGLISH, find_language
from fairmines.web.route import Call, Query

LANG = Query(
    "lang",
    str,
    "The language of the sentences: `en`, `de`, `es`, `fr`, `ru`, `ja` or `zh-Hans`. `de-AT` and "
    "`zh-CN` find theirs, and an unknown one gives English. `Accept-Language` is never used.",
    example=ENGLISH,
    default=ENGLISH,
)
CONTENT_LANGUAGE = {"Content-Language": "The language of the sentences."}


def language_of(call: Call) -> str:
    call.headers["Content-Language"] = language = find_language(call.query(LANG))
    return language
