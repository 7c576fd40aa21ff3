"""Addresses that programs ask for."""

from flask import Blueprint, Response, jsonify, redirect
from werkzeug import Response as Redirect

from game.web.assets import asset_link
from game.web.rendering import link

blueprint = Blueprint("service", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/favicon.ico")
def favicon() -> Redirect:
    return redirect(asset_link("icons/icon-192.png"))


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": asset_link(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    response = jsonify(
        name="hyper2048",
        short_name="2048",
        start_url=link("play.home"),
        display="standalone",
        background_color="#232946",
        theme_color="#232946",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response
