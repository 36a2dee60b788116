"""The OpenAPI document. Only a request for it imports this, so it adds nothing to a cold start."""
