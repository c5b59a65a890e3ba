"""The static site: MkDocs pages, Jinja run pages, a search index and a JSON API."""
