### When the coach could not finish thinking.

thinking-cut-off = part of the coach could not be downloaded. Check your connection, and ask again
thinking-crashed = the coach stopped short, perhaps because memory ran out. Ask again
thinking-too-little-memory = this device has too little memory for that just now
