"""A refusal as a plain page, for a visitor who navigated to it."""

from html import escape
from http import HTTPStatus

from tickwright.platform.errors import Problem

_TITLES = {404: "Page not found", 410: "No longer available", 503: "Temporarily unavailable"}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>body {{ font: 1em/1.5 system-ui; max-width: 34em; margin: 20vh auto; padding: 1em }}</style>
<body>
<h1>{title}</h1>
<p>{detail}</p>
</body>
</html>
"""


def error_page(problem: Problem) -> bytes:
    title = _TITLES.get(problem.status) or HTTPStatus(problem.status).phrase
    # The other details are written for a publisher or a program.
    is_for_visitors = problem.status < 500 or problem.code == "release_revoked"
    detail = problem.detail if is_for_visitors else "This page cannot be shown. Try again later."
    return _PAGE.format(title=title, detail=escape(detail)).encode()
