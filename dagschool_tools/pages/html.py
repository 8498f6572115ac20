"""The HTML that `web/main.ts` brings to life."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any


def component(name: str, props: Mapping[str, Any], fallback: str = "", marks: Mapping[str, str] | None = None) -> str:
    """Mark the place of a component of `web/components.ts`. The fallback HTML shows until it has loaded."""
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in (marks or {}).items())
    # An attribute, because Material's instant navigation runs every script element, JSON or not, as code.
    data = escape(json.dumps(props, separators=(",", ":")), quote=False).replace("'", "&#39;")
    return f"<div data-component=\"{name}\"{attributes} data-props='{data}'>{fallback}</div>"


def listing(source: str) -> str:
    """Code as plain text, to hold the place of an editor."""
    return f'<pre class="ds-listing" data-search-exclude>{escape(source)}</pre>'
