"""What surrounds task code while it runs: its context, XCom, templates and the virtual clock."""
