"""openapi.yaml, generated from the route handlers."""
