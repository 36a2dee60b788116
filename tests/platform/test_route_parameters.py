import json

from functions.api.app import api, openapi_document
from functions.release.app import api as release_api


def test_a_route_admits_the_query_and_body_that_its_document_describes():
    paths = json.loads(openapi_document())["paths"].values()
    operations = {each["operationId"]: each for methods in paths for each in methods.values()}

    for route in api.routes + release_api.routes:
        described = operations[route.handler.__name__]
        query = [each["name"] for each in described.get("parameters", ()) if each["in"] == "query"]
        assert (route.query_names, bool(route.body_parameter)) == (
            query,
            "requestBody" in described,
        ), route
