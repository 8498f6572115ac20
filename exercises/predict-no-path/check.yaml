kind: states

wrong:
  both-joins-run:
    edit: {publish: success}
    gets: "`publish` ends `skipped`, not `success`"
    advice: A skip is not a success, and this rule needs one.
  the-skip-reaches-everything:
    edit: {sign_off: skipped}
    gets: "`sign_off` ends `success`, not `skipped`"
    advice: A branch skips only its direct children. Further downstream, each task's own trigger rule decides.
  none-is-an-error:
    edit: {choose_load: failed}
    gets: "`choose_load` ends `success`"
    advice: "`None` is a valid choice. It means no path."
