### The site, which runs in the browser alone.

site-not-stored = That could not be saved, so it has not been done.
site-fault = Something went wrong in Diplomat. Your saved games are unharmed.
site-too-little-memory = This device has too little memory for that. Nothing has changed.
