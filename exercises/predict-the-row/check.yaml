kind: choice
choices:
  - key: b
    text: "`success`, 3, 60"
    right: true
    feedback: Yes. The row describes the last try alone, so 12 of the 13 minutes are out of sight.
  - key: d
    text: "`success`, 3, 180"
    feedback: The three tries did work for 180 seconds, but each has a duration of its own. Nothing adds them up for you.
  - key: c
    text: "`success`, 3, 780"
    feedback: It was 780 seconds from the first start to the last end, but a duration covers one try, and none of the waiting.
  - key: a
    text: "`success`, 2, 60"
    feedback: There were two retries, but `try_number` counts tries, and the first try is number 1.
