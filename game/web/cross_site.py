"""Refusing POSTs that another site made a player's browser send."""

from flask import abort
from flask.globals import request_ctx

from game.web.forms import from_htmx


def refuse_cross_site() -> None:
    request = request_ctx.request
    if request.method != "POST":
        return
    environ = request.environ
    if fetch_site := environ.get("HTTP_SEC_FETCH_SITE"):
        if fetch_site not in ("same-origin", "none"):
            abort(403, "That request came from another site, so it was refused.")
    # Browsers send no Sec-Fetch-Site over plain HTTP, but another site can't add HX-Request.
    elif "HTTP_ORIGIN" in environ and not from_htmx(request):
        origin_host = environ["HTTP_ORIGIN"].partition("://")[2]
        # request.host drops a default port, but is empty for a name such as my_nas.
        own_hosts = (request.host.lower(), environ.get("HTTP_HOST", "").lower())
        if not origin_host or origin_host.lower() not in own_hosts:
            abort(
                403,
                "That request seems to come from another site. If this game is behind a proxy, "
                "have it pass on Host, or send X-Forwarded-Host and set TRUST_PROXY=yes.",
            )
