"""Refusing POSTs that another site made a player's browser send."""

from flask import abort, request

from game.web.http.forms import from_htmx
from game.web.http.language import _


def refuse_cross_site() -> None:
    if request.method != "POST":
        return
    if fetch_site := request.headers.get("Sec-Fetch-Site"):
        if fetch_site not in ("same-origin", "none"):
            abort(403, _("That request came from another site, so it was refused."))
    # Browsers send no Sec-Fetch-Site over plain HTTP, but another site can't add HX-Request.
    elif request.origin is not None and not from_htmx():
        origin_host = request.origin.partition("://")[2]
        # request.host drops a default port, but is empty for a name such as my_nas.
        own_hosts = (request.host.lower(), request.headers.get("Host", "").lower())
        if not origin_host or origin_host.lower() not in own_hosts:
            abort(
                403,
                _(
                    "That request seems to come from another site. If this game is behind a proxy, "
                    "have it pass on Host, or send X-Forwarded-Host and set TRUST_PROXY=yes."
                ),
            )
