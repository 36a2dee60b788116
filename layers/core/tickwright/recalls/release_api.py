"""Every route that the `release` function serves."""

from tickwright.platform.web.routes import Routes
from tickwright.recalls import impact
from tickwright.recalls import routes as recall_routes
from tickwright.releases.artifacts import routes as upload_routes
from tickwright.releases.catalog import app_routes, release_routes
from tickwright.releases.provenance import repository_routes, seed_routes
from tickwright.releases.surfaces import routes as surface_routes

RELEASE_ROUTES: list[Routes] = [
    app_routes.route,
    upload_routes.route,
    release_routes.route,
    surface_routes.routes,
    recall_routes.route,
    impact.route,
    seed_routes.route,
    repository_routes.route,
]
