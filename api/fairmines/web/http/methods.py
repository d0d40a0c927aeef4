"""A `get` that also answers HEAD, which Litestar's own does not."""

from functools import partial

from litestar import route

get = partial(route, http_method=["GET", "HEAD"])
