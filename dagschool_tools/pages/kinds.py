"""Every kind of block, and the `render(block, page) -> html` that draws it, imported on first use."""

KINDS = {
    "figure": "dagschool_tools.figures.dags:figure",
    "grid": "dagschool_tools.figures.dags:grid",
    "mermaid": "dagschool_tools.figures.mermaid:render",
    "races": "dagschool_tools.figures.dags:races",
    "rule-table": "dagschool_tools.figures.rules:table",
    "rules": "dagschool_tools.figures.rules:explorer",
    "timeline": "dagschool_tools.figures.timeline:render",
    "cell": "dagschool_tools.pages.cells:render",
    "exercise": "dagschool_tools.pages.exercises:render",
    "offline": "dagschool_tools.pages.offline:render",
    "plan": "dagschool_tools.workshops.plan:render",
    "handout": "dagschool_tools.workshops.handout:render",
    "answer-key": "dagschool_tools.workshops.key:render",
    "practice": "dagschool_tools.pages.practice:render",
    "playground": "dagschool_tools.pages.playground:render",
    "progress": "dagschool_tools.pages.progress:render",
}
