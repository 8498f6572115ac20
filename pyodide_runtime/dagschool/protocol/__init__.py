"""The JSON of each request and reply. `make types` writes the page's TypeScript types from these."""
