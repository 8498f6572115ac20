"""The blocks that draw pictures. Each asks the engine at build time, so a page can answer before Python loads."""
