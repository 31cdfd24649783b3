command-note = Take a note
command-secret = Show the answers
command-slow = Start a slow task
