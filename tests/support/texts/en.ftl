command-did = Report some practice
command-echo = Say it back
command-sheet = Send a file
command-boom = Fail
command-nap = Take a while
command-loaded = Count a package's modules
