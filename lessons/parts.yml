# Each part's folder and title, in course order.
task-states: Task states
branching: Branching
data-intervals: Data intervals
metadata: Reading the metadata
incidents: Incidents
