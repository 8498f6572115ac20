"""One checker for each kind of exercise."""
