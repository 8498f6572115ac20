"""The names that a code can give by number. Any other name is spelt out, which only makes the code longer.

Add to the end of a list, and never change, move or remove a name, even if its exercise goes: old codes rely on it.
"""

_EXERCISES = """
predict-missing-arrow draw-the-arrows after-a-bad-night stuck-in-queued your-first-dag predict-failed-night why-no-log
archive-survives predict-skipped-night skip-or-fail skip-meets-failure predict-flaky-night outlast-the-outage
retry-what-can-recover doubled-sales retry-doubles-rows one-mail-only predict-cleanup-night which-runs-are-green
add-a-watcher predict-failed-teardown stop-the-cluster swallowed-error predict-cleared-middle clear-the-least
days-to-reload clear-what-is-wrong mark-or-clear stock-counted-twice whose-staging predict-the-join
why-skip-the-other-path predict-no-path repair-the-join choose-the-extras an-optional-step predict-rule-names
fall-back-to-old-prices wait-then-use-what-came which-can-race red-in-any-order predict-short-circuit
let-the-summary-through the-day-that-broke-even predict-run-if a-choice-for-each-row worth-a-branch
predict-sunday-rerun no-flag-to-flip count-the-runs-own-changes predict-cleared-branch take-the-other-path
keep-every-decision how-many-pages page-for-failures-only which-alarm-rings mark-the-empty-day
write-the-freshness-check stale-tables one-task-for-each-store predict-one-store-closed predict-empty-list
a-total-every-night mapped-task-tally each-store-on-its-own predict-daily-dates predict-backfill-dates
load-your-own-hour order-counted-twice run-health late-runs who-owns-the-moment runs-by-data-month
incidents-and-symptoms predict-plain-cron own-the-day-again a-week-every-morning port-the-export predict-manual-run
report-on-demand predict-clock-backfill retry-past-midnight seven-day-total rate-of-the-day what-holds-still
rows-outside-the-interval mend-the-spoiled-days predict-unpause catch-up-gently peak-concurrency fill-the-gap
carry-the-stock predict-frozen-run thaw-the-stock predict-spring-morning seven-on-the-shop-clock predict-missing-hour
the-short-day name-the-local-day predict-sensor-timeout wait-for-the-upload returns-are-optional one-slot-two-shops
late-arrivals look-back-two-days predict-the-row latest-run flaky-tasks time-between-tries typical-durations
median-run-time predict-runs-after-a-pause missing-days coverage-gaps overlapping-intervals failure-streaks
time-to-recovery predict-two-failures green-but-broken blast-radius root-causes nothing-delivered where-the-skip-began
parcels-predict parcels-diagnose parcels-repair parcels-rerun parcels-prove prices-predict prices-diagnose
prices-repair prices-rerun prices-prove takings-predict takings-diagnose takings-repair takings-rerun takings-prove
monthly-completeness
quiet-day-or-lost-file decide-as-of-the-run late-shops-one-slot a-level-for-every-day
write-the-morning-dag write-a-safe-load write-the-locked-import write-the-month-close write-the-refund-run
write-the-file-import write-the-weekly-total write-the-history-export write-the-new-york-day write-the-rates-deadline
predict-the-renamed-task write-net-revenue too-big-for-xcom write-the-best-store which-is-rendered
predict-a-templated-number write-the-store-report write-the-purge which-component-is-down predict-the-shared-list
write-one-rate-for-all write-a-task-per-table write-a-group-per-store predict-after-the-group write-the-sunday-group
write-a-row-count-operator what-an-import-test-finds test-the-graph test-the-function test-the-branch
predict-asset-events announce-checked-orders predict-two-assets report-on-two-assets predict-sensor-other-date
wait-for-the-right-run predict-trigger-and-forget close-the-day predict-sensor-holds-the-pool sensors-fill-the-pool
what-deferring-frees share-the-warehouse reorder-predict reorder-diagnose reorder-repair reorder-rerun reorder-prove
ds-of-a-berlin-day capstone-load capstone-wait capstone-revenue capstone-alert capstone-report capstone-month
read-the-real-grid clear-after-fixing-the-source cleared-but-queued what-the-download-runs predict-no-schedule
predict-after-the-upgrade green-after-the-upgrade migrate-the-payouts
"""

_BELIEFS = """
date-is-now join-runs mapped-shrugs rule-name clear-revives green-is-clean short-circuit-respects-rules old-interval
no-catchup-no-run sensor-retries manual-same-data past-unblocks teardown-is-ordinary clock-for-date no-clock-changes
retry-is-clean states-alike
"""

EXERCISES = _EXERCISES.split()
BELIEFS = _BELIEFS.split()
