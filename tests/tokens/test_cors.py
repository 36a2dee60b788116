from tests.bad_input.furnished import operations
from tests.tokens.test_routes import OPEN

APP = "https://app.example.com"


def preflight(world, method, path, origin=APP):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": method,
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    return world.nobody.request("OPTIONS", path.replace("{", "").replace("}", ""), headers=headers)


def allowed(answer):
    return answer.headers.get("access-control-allow-origin")


def test_only_the_routes_that_tokens_open_answer_only_the_portals_origins(world, acme, ann):
    assert allowed(preflight(world, "GET", "/v1/routines")) is None
    world.deploy(PortalOrigins="http://localhost:3000, https://App.Example.com:443/")

    granted = {str(each) for each in operations() if allowed(preflight(world, *each)) == APP}
    assert granted == OPEN
    answer = preflight(world, "PATCH", "/v1/routines/job")
    assert answer.status == 204
    assert answer.headers["access-control-allow-methods"] == "GET, PATCH, DELETE"
    assert answer.headers["access-control-allow-headers"] == "authorization,idempotency-key"
    for origin in (f"{APP}.example.org", "http://app.example.com", "http://localhost", "null"):
        assert allowed(preflight(world, "GET", "/v1/routines", origin)) is None
        assert allowed(ann.request("GET", "/v1/routines", headers={"Origin": origin})) is None

    answers = [
        ann.request("POST", "/v1/routines", headers={"Origin": APP}),
        ann.request("POST", "/v1/routines", {"name": 1}, headers={"Origin": APP}),
        ann.request("GET", "/v1/routines/absent", headers={"Origin": APP}),
        world.nobody.request("GET", "/v1/routines", headers={"Origin": APP}),
        acme.request("GET", "/v1/keys", headers={"Origin": APP}),
    ]
    outcomes = [(answer.status, allowed(answer)) for answer in answers]
    assert outcomes == [(201, APP), (422, APP), (404, APP), (401, APP), (200, None)]
    assert "Retry-After" in answers[0].headers["access-control-expose-headers"]
