"""All that is never sent to the browser: the command line, the site build and the bundler."""
