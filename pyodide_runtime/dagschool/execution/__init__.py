"""Runs one try: its context, templates and XCom, in what passes for a process of its own."""
