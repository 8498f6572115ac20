"""The HTML that `web/main.ts` brings to life."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any


def component(name: str, props: Mapping[str, Any], fallback: str = "", marks: Mapping[str, str] | None = None) -> str:
    """Mark the place of a component of `web/components.ts`. The fallback HTML shows until it has loaded."""
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in (marks or {}).items())
    return f'<div data-component="{name}"{attributes} data-props={json_attribute(props)}>{fallback}</div>'


def json_attribute(value: object) -> str:
    """Data goes in an attribute, because Material's instant navigation runs every script element as code."""
    text = escape(json.dumps(value, separators=(",", ":")), quote=False).replace("'", "&#39;")
    return f"'{text}'"


def listing(source: str) -> str:
    """Code as plain text, to hold the place of an editor."""
    return f'<pre class="ds-listing" data-search-exclude>{escape(source)}</pre>'
