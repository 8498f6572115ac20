from datetime import timedelta

import pendulum
from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import Asset, CronDataIntervalTimetable, dag, task
from airflow.sdk.exceptions import AirflowFailException

ZONE = "Europe/Berlin"
EXPORT_IS_COMPLETE = """
    SELECT 1 FROM exports WHERE day =
    '{{ data_interval_start.in_timezone("Europe/Berlin").date() }}'
"""
revenue = Asset("daily_revenue")


def day_of(start):
    return start.in_timezone(ZONE).to_date_string()


def load(table, id_column, start, end):
    """Replace one day's rows, in one transaction."""
    values = {
        "day": day_of(start),
        "start": start.in_timezone("UTC").to_datetime_string(),
        "end": end.in_timezone("UTC").to_datetime_string(),
    }
    delete = f"DELETE FROM {table} WHERE day = :day"
    insert = f"""
        INSERT INTO {table}
        SELECT DISTINCT :day, {id_column}, amount FROM raw_{table}
        WHERE created_at >= :start AND created_at < :end
    """
    SqliteHook().run([delete, insert], parameters=values)


def amounts(table, day):
    query = f"SELECT amount FROM {table} WHERE day = ?"
    return [amount for (amount,) in SqliteHook().get_records(query, [day])]


def save_revenue(day, status, total):
    upsert = """
        INSERT INTO daily_revenue VALUES (?, ?, ?) ON CONFLICT (day)
        DO UPDATE SET status = excluded.status, revenue = excluded.revenue
    """
    SqliteHook().run(upsert, parameters=[day, status, total])


@dag(
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone=ZONE),
    start_date=pendulum.parse("2026-03-01", tz=ZONE),
    default_args={"retries": 2, "retry_delay": timedelta(minutes=30)},
)
def shop_load():
    wait_for_export = SqlSensor(
        task_id="wait_for_export",
        conn_id="sqlite_default",
        sql=EXPORT_IS_COMPLETE,
        mode="reschedule",
        poke_interval=1800,
        timeout=timedelta(hours=6),
    )

    @task
    def load_orders(data_interval_start, data_interval_end):
        load("orders", "order_id", data_interval_start, data_interval_end)

    @task
    def load_refunds(data_interval_start, data_interval_end):
        load("refunds", "refund_id", data_interval_start, data_interval_end)

    @task
    def check_orders(data_interval_start):
        day = day_of(data_interval_start)
        if any(amount <= 0 for amount in amounts("orders", day)):
            raise AirflowFailException(f"An order of {day} has a bad amount")

    @task.branch
    def choose_path(data_interval_start):
        day = day_of(data_interval_start)
        if amounts("orders", day) or amounts("refunds", day):
            return "sum_revenue"
        return "mark_closed"

    @task
    def sum_revenue(data_interval_start):
        day = day_of(data_interval_start)
        total = sum(amounts("orders", day)) - sum(amounts("refunds", day))
        save_revenue(day, "open", total)

    @task
    def mark_closed(data_interval_start):
        save_revenue(day_of(data_interval_start), "closed", 0)

    @task(trigger_rule="none_failed_min_one_success", outlets=[revenue])
    def publish(data_interval_start, outlet_events):
        outlet_events[revenue].extra = {"day": day_of(data_interval_start)}
        print("Published", day_of(data_interval_start))

    @task(trigger_rule="one_failed")
    def alert(data_interval_start):
        print("No revenue for", day_of(data_interval_start))
        raise AirflowFailException("An upstream task failed")

    path = choose_path()
    wait_for_export >> [load_orders(), load_refunds()] >> check_orders() >> path
    path >> [sum_revenue(), mark_closed()] >> publish() >> alert()


@dag(schedule=[revenue])
def shop_report():
    @task
    def find_days(triggering_asset_events):
        events = triggering_asset_events[revenue]
        return sorted({event.extra["day"] for event in events})

    @task
    def write_report(days):
        delete = "DELETE FROM reports WHERE day = :day"
        insert = """
            INSERT INTO reports
            SELECT day, (SELECT COUNT(*) FROM orders WHERE day = :day), revenue
            FROM daily_revenue WHERE day = :day
        """
        for day in days:
            SqliteHook().run([delete, insert], parameters={"day": day})

    @task
    def update_month():
        insert = """
            INSERT INTO month_to_date
            SELECT day, SUM(revenue) OVER (
                PARTITION BY substr(day, 1, 7) ORDER BY day
            ) FROM daily_revenue
        """
        SqliteHook().run(["DELETE FROM month_to_date", insert])

    write_report(find_days()) >> update_month()


shop_load()
shop_report()
