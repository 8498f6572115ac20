site_name: Dagschool
site_description: Learn how a pipeline orchestrator behaves, with real Airflow 3 code that runs in your browser.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
copyright: MIT licence. Dagschool is not affiliated with Apache Airflow or the Apache Software Foundation.

hooks: [dagschool_tools/mkdocs_hooks.py]
watch: [exercises, lessons, pyodide_runtime/web]

theme:
  name: material
  custom_dir: pyodide_runtime/web/material/theme
  font: false
  favicon: assets/logo.svg
  icon:
    logo: material/graph
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

plugins:
  - search:
      # Punctuation ends a word too, so that `@task.branch` and "(DST)" are found.
      separator: '[\s\-,:;!?=@\[\]()"`/]+|\.(?!\d)|&[lg]t;'
      # Keep stop words. A query matches "a" as a prefix, so a title that had lost its own "a" would rank low.
      pipeline: []

extra:
  generator: false
  # The order of the tabs: pages and folders of docs/, and the lessons. Any other comes last.
  tabs: [index, lessons, progress, playground, interview, workshops, reference, manual]

markdown_extensions:
  - dagschool_tools.pages.extension
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.keys
  - pymdownx.superfences
  - tables
  - toc: { permalink: true, toc_depth: 2 }

validation:
  links: { anchors: warn, unrecognized_links: warn, absolute_links: warn }
