"""Tells whether two refusals name one cause, though ours are worded to be kinder than Airflow's."""

import re

# What Airflow says, and what we must then say. `\1` is the name that both must give.
CAUSES = {
    r"Cycle detected": "has a cycle",
    r"'(\w+)' has already been added": r"'\1' has already been added",
    r"The key '(.*?)' has to be made of": r"'\1' is not a valid \w+_id",
    r"Invalid arguments were:.*\{'(\w+)'": r"unexpected keyword argument '\1'",
    r"unexpected keyword argument '(\w+)'": r"unexpected keyword argument '\1'|got '\1', which",
    r"The (trigger_rule|mode) must be one of.*received '(\w+)": r"\1.* '\2'",
    r"trigger_rule must be one of \{|^AttributeError: ALL_DONE_MIN": "no trigger_rule",
    r"(?:^\w+: \(?\W*|Expected |The |`)'?([a-z_]+)['`]?(?: type| param| for task '\w+')? (?:must be|to be|expects)": r"\1 must be",
    r"has no attribute 'update_relative'": "Call it to make the task",
    r"(unsupported operand type|missing a required argument: '\w+'|too many positional arguments)": r"\1",
    r"'XComArg' object is not iterable": "output .* is not iterable",
    r"only supports str lookup": "cannot index it",
    r"Setup tasks must be followed": "setup .* must be all_success",
    r"expansion in an expanded task group|nested mapped|Nested Mapped": "inside a mapped group",
    r"expand\(\) got an unexpected type '(\w+)'": r"expand\(\) maps over .* is a \1",
    r"custom key '(\w+)'": r"XCom key '\1'",
    r"no arguments to expand against": "at least one argument",
    r"unmappable or already specified argument: (\w+)": r"\1 is the same for every instance",
    r"expected XComArg or list\[dict\]": "list of dicts",
    r"different length Iterable": "lists of the same length",
    r"Context key parameter (\w+)": r"\1 is a context variable",
    r"Trigger rule not configurable for teardown": "teardown's trigger rule is fixed",
    r"Unknown priority strategy (\w+)": r"no weight_rule '\1'",
    r"out of range|columns has to be specified": "not a valid cron",
    r"timezone should be a pendulum": "timezone must be a name",
    r"interval must be positive": "interval must be positive",
    r"is not a valid schedule|All elements in 'schedule'": "is not a valid schedule",
    r"(start_date is required when catchup=True)": r"\1",
    r"'(?:str|datetime.date)' object has no attribute 'utcoffset'|date(?:time)?\b.* while processing 'input'": "_date must be a datetime",
    r"required params without default values or default": "param .* has no default|Invalid input for param",
    r"required params without default": "param .* has no default",
    r"Invalid input for param (\w+)": r"Invalid input for param \1",
    r"must be json-serializable": "param .* must be JSON",
    r"'fail_fast' dag can only have": "fail_fast DAG allows only",
    r"ContinuousTimetable requires max_active_runs": "@continuous",
    r"specifies executor '(\w+)'": r"executor '\1' is not available",
    r"'list' object has no attribute 'items'": "must be a dict",
    r"not supported between instances of 'str' and 'int'": "must be a whole number",
    r"cannot be executed for future dates": "is due yet",
    r"InvalidReprocessBehavior": "depends_on_past unless reprocess",
    r"UNIQUE constraint failed: dag_run.dag_id, dag_run.logical_date": "one run a logical date",
    r"unsupported type for timedelta seconds": "must be a timedelta or a number of seconds",
    r"No module named '(airflow\.[\w.]+)'": r"\1",
    # Airflow 2's words
    r"'(\w+)' has an invalid type": r"\1 must be",
    r"object has no attribute 'tzinfo'": "_date must be a datetime",
    r"\*\*kwargs: \{'(\w+)'": r"unexpected keyword argument '\1'",
    r"'retries' type must be|`priority_weight` for task": "must be a whole number",
    r"DAG is missing the start_date": "start_date is required",
    r"ContinuousTimetable'> requires max_active_runs": "@continuous",
    r"non-default argument follows default argument": "context variable, so it goes last",
    r"SLAs are unsupported with mapped tasks": "mapped task cannot have an SLA",
    r"'NoneType' object has no attribute 'lower'": "cannot read a pytz.FixedOffset",
    r"The key has to be a string": "must be a string",
    r"The specified executor (\w+)": r"executor '\1' is not available",
}


def same_cause(airflow, ours):
    """A refusal of Airflow's that is not listed above agrees only if ours has its very words."""
    for theirs, wanted in CAUSES.items():
        if match := re.search(theirs, airflow):
            groups = match.groups()
            pattern = re.sub(r"\\(\d)", lambda number, groups=groups: re.escape(groups[int(number[1]) - 1]), wanted)
            return bool(re.search(pattern, ours))
    return airflow.partition(": ")[2] in ours if ": " in airflow else airflow in ours
