"""The web edition: the executed notebooks as static files. See docs/website.md."""
