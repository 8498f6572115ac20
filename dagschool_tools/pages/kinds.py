"""Every kind of block, and the `render(block, page) -> html` that draws it, imported on first use."""

KINDS = {
    "cell": "dagschool_tools.pages.cells:render",
}
