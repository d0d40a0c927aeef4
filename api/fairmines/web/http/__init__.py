"""What applies to every request: limits, strict bodies, errors, headers and the client files."""
