kind: choice

choices:
  - text: "`extract` writes them to shared storage, under a path with the run's date, and returns the path."
    right: true
    feedback: Yes. The XCom is a short string, and each run keeps its own file.
  - text: "`extract` returns them as a list of rows, and TaskFlow passes that list to `load` as an argument."
    feedback: A TaskFlow argument is an XCom too, so this writes 2 GB to the metadata database in each run.
  - text: "`extract` writes them to `/tmp` on its worker, under a name with the run's date, and returns the path."
    feedback: "`load` may run on another machine, where that file does not exist."
  - text: "`extract` writes them to shared storage as `latest_orders.csv`, and `load` reads that file."
    feedback: The next run overwrites the file. Cleared a week later, `load` reads another day's orders.
