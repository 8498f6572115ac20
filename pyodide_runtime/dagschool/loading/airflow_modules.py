"""Which `airflow` modules a DAG file can import, and where each name in them lives here."""

import re
from functools import cache

from dagschool.versions import AIRFLOW_2, AIRFLOW_3, Version


def _from(module: str, names: str) -> dict[str, str]:
    """`Name` is the attribute of that name, `Name=Other` another attribute, and `Name=` the module itself."""
    pairs = (name.split("=") if "=" in name else (name, name) for name in names.split())
    return {name: f"dagschool.{module}:{attribute}" for name, attribute in pairs}


def _without(contents: dict[str, str], *names: str) -> dict[str, str]:
    gone = " ".join(names).split()
    return {name: home for name, home in contents.items() if name not in gone}


_DAG = _from("sdk.dag", "DAG")
_OPERATOR = _from("sdk.operator", "BaseOperator")
_CHAINS = _from("sdk.dependencies", "chain chain_linear cross_downstream")
_LABELS = _from("sdk.dependencies", "Label EdgeModifier")
_GROUP = _from("sdk.groups", "TaskGroup")
_RULE = _from("sdk.enums", "TriggerRule")
_PARAMS = _from("sdk.params", "Param ParamsDict")
_XCOM_ARG = _from("sdk.xcom_arg", "XComArg")
_CONTEXT = _from("sdk.context", "Context get_current_context")
_DECORATORS = _from("sdk.dag", "dag") | _from("sdk.decorators", "task task_group setup teardown")
_STATES = _from("sdk.enums", "TaskInstanceState DagRunState")
_ASSETS = _from("sdk.assets", "Asset AssetAlias AssetAll AssetAny")
_SENSOR = _from("sdk.operators.sensors", "BaseSensorOperator PokeReturnValue")
_TIME_SENSOR = _from("sdk.operators.time_sensors", "TimeSensor TimeSensorAsync")
_BRANCH = _from("sdk.operators.skipping", "BaseBranchOperator BranchMixIn SkipMixin")
_SKIP = _from("sdk.operators.skipping", "SkipMixin")
_METADATA = _from("sdk.assets", "Metadata")
_NOTIFIER = _from("sdk.notifier", "BaseNotifier")
_HOOK = _from("sdk.hooks", "BaseHook")
_CONNECTION = _from("sdk.hooks", "Connection")
_RETRIES = _from("sdk.retry_policy", "RetryPolicy ExceptionRetryPolicy RetryRule RetryAction RetryDecision")
_TI = _from("sdk.types", "TaskInstance")
_DAG_RUN = _from("sdk.types", "DagRun")
_VARIABLE = _from("sdk.variables", "Variable=ModelVariable")
_TIMEZONE = _from("sdk.timezone", "utc utcnow datetime parse make_naive from_timestamp coerce_datetime convert_to_utc")
_MACROS = _from("sdk.macros", "ds_add ds_format datetime_diff_for_humans datetime timedelta json random time uuid")
_TRIGGER_TIMETABLES = _from("schedules", "CronTriggerTimetable DeltaTriggerTimetable MultipleCronTriggerTimetable")
_INTERVAL_TIMETABLES = _from("schedules", "CronDataIntervalTimetable DeltaDataIntervalTimetable")
_EVENTS = _from("schedules", "EventsTimetable")
_ASSET_SCHEDULE = _from("schedules", "AssetOrTimeSchedule")
_EXCEPTIONS = _from(
    "sdk.exceptions",
    """AirflowException AirflowSkipException AirflowFailException AirflowSensorTimeout AirflowTaskTimeout
    AirflowTaskTerminated AirflowNotFoundException AirflowConfigException AirflowRuntimeError AirflowDagCycleException
    DuplicateTaskIdFound TaskNotFound XComNotFound ParamValidationError TaskDeferred TaskDeferralError
    TaskDeferralTimeout""",
)

# Under `airflow.providers.standard`, and with a warning under `airflow` itself.
_STANDARD = {
    "operators.empty": _from("sdk.operator", "EmptyOperator"),
    "operators.python": _from("sdk.operators.python", "PythonOperator BranchPythonOperator ShortCircuitOperator")
    | _from("sdk.context", "get_current_context")
    | _from(
        "sdk.operators.stand_ins",
        "PythonVirtualenvOperator ExternalPythonOperator BranchPythonVirtualenvOperator BranchExternalPythonOperator",
    ),
    "operators.bash": _from("sdk.operators.stand_ins", "BashOperator"),
    "operators.branch": _BRANCH,
    "operators.datetime": _from("sdk.operators.calendar", "BranchDateTimeOperator"),
    "operators.weekday": _from("sdk.operators.calendar", "BranchDayOfWeekOperator"),
    "operators.latest_only": _from("sdk.operators.calendar", "LatestOnlyOperator"),
    "operators.trigger_dagrun": _from("sdk.operators.trigger_dagrun", "TriggerDagRunOperator"),
    "sensors.python": _from("sdk.operators.sensors", "PythonSensor"),
    "sensors.date_time": _from("sdk.operators.time_sensors", "DateTimeSensor DateTimeSensorAsync"),
    "sensors.time_delta": _from("sdk.operators.time_sensors", "TimeDeltaSensor TimeDeltaSensorAsync WaitSensor"),
    "sensors.weekday": _from("sdk.operators.time_sensors", "DayOfWeekSensor"),
    "sensors.bash": _from("sdk.operators.stand_ins", "BashSensor"),
    "sensors.filesystem": _from("sdk.operators.stand_ins", "FileSensor"),
    "sensors.external_task": _from("sdk.operators.external_task", "ExternalTaskSensor")
    | _from("sdk.operators.stand_ins", "ExternalTaskMarker"),
    "triggers.temporal": _from("sdk.triggers", "DateTimeTrigger TimeDeltaTrigger"),
}

CURRENT: dict[str, dict[str, str]] = {
    "airflow": _from("sdk.exceptions", "AirflowException")
    | _DAG
    | _XCOM_ARG
    | _from("sdk.assets", "Asset")
    | _from("loading.airflow_modules", "__version__=AIRFLOW_VERSION"),
    "airflow.sdk": {
        **_DAG | _OPERATOR | _CHAINS | _LABELS | _GROUP | _RULE | _PARAMS | _XCOM_ARG | _CONTEXT | _DECORATORS,
        **_STATES | _ASSETS | _SENSOR | _BRANCH | _NOTIFIER | _TI | _HOOK | _CONNECTION | _RETRIES | _METADATA,
        **_from("sdk.configuration", "BaseOperatorLink conf get_parsing_context"),
        **_TRIGGER_TIMETABLES | _INTERVAL_TIMETABLES | _EVENTS | _ASSET_SCHEDULE,
        **_from("sdk.decorators", "result") | _from("sdk.enums", "WeightRule") | _from("sdk.variables", "Variable"),
        **_from("sdk.asset_decorator", "asset"),
        **_from("sdk.resolving", "literal=Literal") | _from("sdk.macros", "macros="),
    },
    "airflow.sdk.exceptions": _EXCEPTIONS,
    "airflow.sdk.timezone": _TIMEZONE,
    "airflow.sdk.types": _from("sdk.types", "RuntimeTaskInstanceProtocol=TaskInstance")
    | _from("sdk.types", "DagRunProtocol=DagRun"),
    "airflow.sdk.bases.operator": _OPERATOR | _CHAINS,
    "airflow.sdk.bases.sensor": _SENSOR,
    "airflow.sdk.bases.branch": _BRANCH,
    "airflow.sdk.bases.skipmixin": _SKIP,
    "airflow.sdk.bases.hook": _HOOK,
    "airflow.sdk.definitions.retry_policy": _RETRIES,
    "airflow.sdk.definitions.variable": _from("sdk.variables", "Variable"),
    "airflow.sdk.definitions.xcom_arg": _XCOM_ARG,
    "airflow.sdk.definitions.edges": _LABELS,
    "airflow.sdk.execution_time.task_runner": _from("sdk.types", "RuntimeTaskInstance=TaskInstance"),
    "airflow.sdk.bases.notifier": _NOTIFIER,
    "airflow.sdk.definitions.asset": _ASSETS,
    "airflow.sdk.definitions.asset.metadata": _METADATA,
    "airflow.sdk.definitions.connection": _CONNECTION,
    "airflow.sdk.definitions.context": _CONTEXT,
    "airflow.sdk.definitions.dag": _DAG | _from("sdk.dag", "dag"),
    "airflow.sdk.definitions.decorators": _DECORATORS,
    "airflow.sdk.definitions.decorators.setup_teardown": _from("sdk.setup_teardown", "context_wrapper=ContextWrapper"),
    "airflow.sdk.definitions.param": _PARAMS,
    "airflow.sdk.definitions.taskgroup": _GROUP,
    "airflow.sdk.definitions.timetables.trigger": _TRIGGER_TIMETABLES,
    "airflow.sdk.definitions.timetables.interval": _INTERVAL_TIMETABLES,
    "airflow.sdk.definitions.timetables.events": _EVENTS,
    "airflow.sdk.execution_time.macros": _MACROS,
    "airflow.configuration": _from("sdk.configuration", "conf"),
    "airflow.exceptions": _without(_EXCEPTIONS, "AirflowRuntimeError"),
    "airflow.models.connection": _CONNECTION,
    "airflow.utils.email": _from("sdk.configuration", "send_email"),
    "airflow.utils.log.logging_mixin": _from("sdk.logging_mixin", "LoggingMixin"),
    "airflow.models": _DAG | _OPERATOR | _VARIABLE | _TI | _DAG_RUN | _CONNECTION | _from("sdk.params", "Param"),
    "airflow.models.dag": _DAG,
    "airflow.models.dagrun": _DAG_RUN,
    "airflow.models.param": _PARAMS,
    "airflow.models.taskinstance": _TI,
    "airflow.models.variable": _VARIABLE,
    "airflow.models.xcom_arg": _XCOM_ARG,
    "airflow.timetables.trigger": _TRIGGER_TIMETABLES,
    "airflow.timetables.interval": _INTERVAL_TIMETABLES,
    "airflow.timetables.events": _from("schedules.non_periodic", "EventsTimetable=SortingEventsTimetable"),
    "airflow.timetables.assets": _ASSET_SCHEDULE,
    "airflow.timetables.simple": _from("schedules", "NullTimetable OnceTimetable ContinuousTimetable"),
    "airflow.triggers.base": _from("sdk.triggers", "BaseTrigger TriggerEvent"),
    "airflow.task.trigger_rule": _from("sdk.core_enums", "TriggerRule"),
    "airflow.task.weight_rule": _from("sdk.core_enums", "WeightRule"),
    "airflow.utils.state": _from("sdk.core_enums", "State TaskInstanceState DagRunState"),
    "airflow.utils.types": _from("sdk.core_enums", "DagRunType"),
    "airflow.providers.standard.sensors.time": _TIME_SENSOR,
    "airflow.providers.standard.utils.skipmixin": _SKIP,
    "airflow.providers.standard.utils.weekday": _from("sdk.enums", "WeekDay"),
    "airflow.providers.sqlite.hooks.sqlite": _from("sdk.hooks", "SqliteHook"),
    "airflow.providers.common.sql.operators.sql": _from("sdk.operators.sql", "SQLExecuteQueryOperator")
    | _from(
        "sdk.operators.sql_checks", "SQLCheckOperator SQLValueCheckOperator SQLThresholdCheckOperator BranchSQLOperator"
    ),
    "airflow.providers.common.sql.sensors.sql": _from("sdk.operators.sql_checks", "SqlSensor"),
    "airflow.providers.common.sql.hooks.handlers": _from("sdk.hooks", "fetch_all_handler fetch_one_handler"),
    **{f"airflow.providers.standard.{name}": contents for name, contents in _STANDARD.items()},
}
CURRENT["airflow.providers.common.compat.sdk"] = _without(
    CURRENT["airflow.sdk"] | _EXCEPTIONS | _from("sdk.timezone", "timezone="),
    """ParamsDict TaskInstance result macros AirflowTaskTerminated AirflowRuntimeError AirflowDagCycleException
    DuplicateTaskIdFound TaskNotFound asset TaskDeferralError TaskDeferralTimeout""",
    *_TRIGGER_TIMETABLES | _INTERVAL_TIMETABLES | _EVENTS | _ASSET_SCHEDULE | _RETRIES,
)

# Paths that Airflow 3.4.1 still answers, with a warning, and the path to use instead.
DEPRECATED: dict[str, tuple[dict[str, str], str]] = {
    "airflow.decorators": (_DECORATORS, "airflow.sdk"),
    "airflow.hooks.base": (_HOOK, "airflow.sdk"),
    "airflow.macros": (_MACROS, "airflow.sdk"),
    "airflow.models.baseoperator": (_OPERATOR | _CHAINS, "airflow.sdk"),
    "airflow.sensors.base": (_SENSOR, "airflow.sdk"),
    "airflow.utils.context": (_without(_CONTEXT, "get_current_context"), "airflow.sdk"),
    "airflow.utils.edgemodifier": (_without(_LABELS, "EdgeModifier"), "airflow.sdk"),
    "airflow.models.skipmixin": (_SKIP, "airflow.sdk"),
    "airflow.notifications.basenotifier": (_NOTIFIER, "airflow.sdk"),
    "airflow.sensors.time_sensor": (_TIME_SENSOR, "airflow.providers.standard.sensors.time"),
    "airflow.utils.task_group": (_GROUP, "airflow.sdk"),
    "airflow.utils.timezone": (_TIMEZONE, "airflow.sdk.timezone"),
    "airflow.utils.trigger_rule": (_from("sdk.core_enums", "TriggerRule"), "airflow.sdk"),
    "airflow.utils.weight_rule": (_from("sdk.core_enums", "WeightRule"), "airflow.sdk"),
    **{
        f"airflow.{name}": (_without(contents, "SkipMixin WaitSensor"), f"airflow.providers.standard.{name}")
        for name, contents in _STANDARD.items()
    },
}

_DATASETS = _from("sdk.airflow2", "Dataset") | _from(
    "sdk.assets", "DatasetAlias=AssetAlias DatasetAll=AssetAll DatasetAny=AssetAny"
)
_DUMMY = _from("sdk.airflow2", "DummyOperator") | _STANDARD["operators.empty"]
_PROVIDER, _SQL = "airflow.providers.standard", "airflow.providers.common.sql"


def _moved(new: str, names: str) -> tuple[dict[str, str], str]:
    return {name: CURRENT[new][name] for name in names.split()}, f"Import from {new}."


# What only Airflow 2 has: the names under each path, and what to write instead.
OLD: dict[str, tuple[dict[str, str], str]] = {
    "airflow": (_from("sdk.airflow2", "Dataset"), "A Dataset is now an Asset, from airflow.sdk."),
    "airflow.datasets": (_DATASETS, "A Dataset is now an Asset, from airflow.sdk."),
    "airflow.datasets.metadata": (_METADATA, "Import from airflow.sdk."),
    "airflow.timetables.datasets": (
        _from("sdk.airflow2", "DatasetOrTimeSchedule"),
        "Use AssetOrTimeSchedule, from airflow.sdk, with assets= for datasets=.",
    ),
    "airflow.hooks.base_hook": _moved("airflow.sdk", "BaseHook"),
    "airflow.sensors.base_sensor_operator": _moved("airflow.sdk", "BaseSensorOperator"),
    "airflow.utils.helpers": (_without(_CHAINS, "chain_linear"), "Import from airflow.sdk."),
    "airflow.utils.template": (_from("sdk.resolving", "literal=Literal"), "Import from airflow.sdk."),
    "airflow.utils.weekday": (_from("sdk.enums", "WeekDay"), f"Import from {_PROVIDER}.utils.weekday."),
    "airflow.utils.dates": (
        _from("sdk.airflow2", "days_ago"),
        "Give a fixed start_date, such as datetime(2026, 3, 1).",
    ),
    "airflow.utils.decorators": (_from("sdk.airflow2", "apply_defaults"), "Delete it: defaults are always applied."),
    **dict.fromkeys(
        ("airflow.operators.dummy", "airflow.operators.dummy_operator"),
        (_DUMMY, f"Use EmptyOperator, from {_PROVIDER}.operators.empty."),
    ),
    "airflow.operators.bash_operator": _moved(f"{_PROVIDER}.operators.bash", "BashOperator"),
    "airflow.operators.branch_operator": _moved(f"{_PROVIDER}.operators.branch", "BaseBranchOperator"),
    "airflow.operators.python_operator": _moved(
        f"{_PROVIDER}.operators.python",
        "PythonOperator BranchPythonOperator ShortCircuitOperator PythonVirtualenvOperator",
    ),
    "airflow.operators.latest_only_operator": _moved(f"{_PROVIDER}.operators.latest_only", "LatestOnlyOperator"),
    "airflow.operators.dagrun_operator": _moved(f"{_PROVIDER}.operators.trigger_dagrun", "TriggerDagRunOperator"),
    "airflow.sensors.date_time_sensor": _moved(f"{_PROVIDER}.sensors.date_time", "DateTimeSensor"),
    "airflow.sensors.time_delta_sensor": _moved(f"{_PROVIDER}.sensors.time_delta", "TimeDeltaSensor"),
    "airflow.sensors.external_task_sensor": _moved(
        f"{_PROVIDER}.sensors.external_task", "ExternalTaskSensor ExternalTaskMarker"
    ),
    "airflow.operators.sql": _moved(
        f"{_SQL}.operators.sql", "SQLCheckOperator SQLValueCheckOperator SQLThresholdCheckOperator BranchSQLOperator"
    ),
    "airflow.operators.sql_branch_operator": _moved(f"{_SQL}.operators.sql", "BranchSQLOperator"),
    **dict.fromkeys(("airflow.sensors.sql", "airflow.sensors.sql_sensor"), _moved(f"{_SQL}.sensors.sql", "SqlSensor")),
}
# The same path gives another class there.
OLD_VERSIONS = {
    "airflow": _from("loading.airflow_modules", "__version__=AIRFLOW_2_NUMBER"),
    "airflow.sdk": CURRENT["airflow.timetables.events"],
    "airflow.utils.trigger_rule": _from("sdk.airflow2", "TriggerRule"),
}
AIRFLOW_VERSION, AIRFLOW_2_NUMBER = AIRFLOW_3.number, AIRFLOW_2.number

_ONE_SQL_OPERATOR = "Use SQLExecuteQueryOperator, from airflow.providers.common.sql.operators.sql, with conn_id=."
# More that Airflow 3 and its providers no longer have. None of it is simulated.
_REMOVED_ELSEWHERE = {
    r"operators\.subdag(_operator)?\..*": "Use a TaskGroup instead of a SubDagOperator.",
    r".*\.(Postgres|MySql|Sqlite|MsSql|Oracle|Snowflake|Jdbc|Trino|Vertica|RedshiftSQL)Operator": _ONE_SQL_OPERATOR,
    r".*\.SimpleHttpOperator": "Use HttpOperator, from airflow.providers.http.operators.http.",
    r".*\.BigQueryExecuteQueryOperator": "Use BigQueryInsertJobOperator, from the same module.",
    r".*\.BigQueryCreate(Empty|External)TableOperator": "Use BigQueryCreateTableOperator, from the same module.",
    r".*\.DataprocSubmit\w+JobOperator": "Use DataprocSubmitJobOperator, from the same module.",
    r".*\.S3ToSnowflakeOperator": "Use CopyFromExternalStageToSnowflakeOperator, from transfers.copy_into_snowflake.",
    r"operators\.sql\..+": "Import from airflow.providers.common.sql.operators.sql.",
    r"configuration\.(as_dict|get|getboolean|getfloat|getint|has_option)": "Call that method of conf instead.",
    r"utils\.dates\.(date_range|infer_time_unit|parse_execution_date|round_time|scale_time_units)": "Use pendulum.",
    r"utils\.file\.(TemporaryDirectory|mkdirs)": "Use Python's own tempfile or pathlib.",
    r"(operators\.\w+_to_\w+|hooks\.hive_hooks|macros\.hive)\..*": "Look for it in a provider package.",
    r"providers\.cncf\.kubernetes\.operators\.kubernetes_pod\..*": "Import from its provider's operators.pod module.",
    r"(contrib|(operators|sensors|hooks)\.\w+_(operator|sensor|hook))\..*": "Look for it in a provider package.",
}
# Compiled on import, because the page keeps no cache from one request to the next.
_REMOVED_PATTERNS = {re.compile(pattern): advice for pattern, advice in _REMOVED_ELSEWHERE.items()}


def why_removed(module: str, name: str) -> str | None:
    """What to write instead, if Airflow 3 no longer has this."""
    if module in OLD and (name in OLD[module][0] or (module not in CURRENT and not name)):
        return OLD[module][1]
    if module in DEPRECATED or not module.startswith("airflow."):
        return None
    path = f"{module.removeprefix('airflow.')}.{name}"
    return next((advice for pattern, advice in _REMOVED_PATTERNS.items() if pattern.fullmatch(path)), None)


@cache
def modules_for(version: Version) -> dict[str, dict[str, str]]:
    """Airflow 2 is given Airflow 3's paths too, so that one file can be played under both."""
    modules = CURRENT | {name: contents for name, (contents, _) in DEPRECATED.items()}
    if version.old_spellings:
        for name, contents in [*((name, contents) for name, (contents, _) in OLD.items()), *OLD_VERSIONS.items()]:
            modules[name] = modules.get(name, {}) | contents
    packages = {name.rsplit(".", depth)[0] for name in modules for depth in range(name.count(".") + 1)}
    return {name: modules.get(name, {}) for name in packages}
