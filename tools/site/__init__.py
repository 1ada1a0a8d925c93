"""Building the static site. `./build-site` runs this package."""
