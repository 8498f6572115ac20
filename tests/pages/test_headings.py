from dagschool_tools.pages.headings import headings, without_anchors

TEXT = "# Title\n\n## Task dependencies { #watch-a-night }\n\nA set: { #x }\n\n## `ds` is a UTC date\n"


def test_a_renamed_heading_keeps_its_anchor_and_answers_to_both_names():
    renamed, plain = headings(TEXT)
    assert (renamed.text, renamed.anchor, plain.anchor) == ("Task dependencies", "watch-a-night", "ds-is-a-utc-date")
    assert renamed.is_called("Task dependencies") and renamed.is_called("Watch a night")
    assert not plain.is_called("Watch a night")


def test_only_a_heading_loses_its_anchor():
    assert without_anchors(TEXT) == TEXT.replace(" { #watch-a-night }", "")
