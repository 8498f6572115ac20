kind: choice

choices:
  - key: c
    text: Sundays need a three-hour rebuild on a rented cluster. Other days need a short merge.
    right: true
    feedback: Yes. The paths are different work at very different cost, and you want to see which ran.
  - key: b
    text: Some days have no refunds, so the loop that pays them would have nothing to do.
    feedback: A loop over nothing costs nothing. Let the task succeed, and no skip reaches the downstream tasks.
  - key: a
    text: Food is taxed at one rate and everything else at another, and most days have sales of both.
    feedback: That is a choice for each row, and a branch chooses once for the run. It belongs in the query.
  - key: d
    text: The report goes to the weekend manager on two days a week, and to the owner on the rest.
    feedback: It is the same work with another address. An `if` inside the task will do.
