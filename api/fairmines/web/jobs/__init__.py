"""Costly work, kept from holding up the server: a queue for each address, and worker processes."""
