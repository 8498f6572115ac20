"""What lets the site work with no network: the list of its files, and its zip."""
