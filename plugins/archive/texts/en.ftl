command-ask = Ask a question about your students' work
command-archive = Add or remove documents for /ask

## Asking

archive-how =
    🗂 <b>Ask the archive</b>
    I search your students' lessons, games and negotiations, and your own documents. Each finding comes with a quote.

    Type your question now. For example:
    <i>Which students keep confusing the past tenses, and where?</i>
archive-no-model = /ask needs a language model, and none is set up. Whoever runs the tutor can name one in TUTORBOT_MODEL.
archive-question-too-long = Please keep the question under { $most } characters. Longer material can go in as a document: /archive
archive-started = 🔎 Searching the archive. This can take a few minutes, and you can carry on meanwhile.
archive-progress =
    ⏳ Step { $turn }, over { $total ->
        [one] 1 document
       *[other] { $total } documents
    }{ $asked ->
        [0] …
       *[other] . Readings done: { $done } of { $asked }.
    }
archive-finished = 🔎 The search has ended.
archive-busy = I am still on your last question. Wait for its answer or cancel it, then ask again.
archive-cancelled = Cancelled. Send /ask whenever you like.
archive-already-ended = That search has already ended.
archive-erased = I dropped that search: it was cancelled, or someone in it had their data erased. You can /ask again.
archive-empty = There is nothing to search yet. Records appear as your students practise, and you can add documents with /archive.
archive-too-large = That would search over { $megabytes } MB of records, the most for one question.
archive-narrow =
    { $classes ->
        [0] Put the students in classes, with /newclass, and you can ask about one at a time.
       *[other] Tap a class, or type its name, and I'll ask the same about that class alone. Part of a name, such as "Year 5", takes every class that has it.
    }
archive-no-such-class = No class has that in its name.
archive-only-documents = 📚 Only my documents
archive-gone = That answer is no longer saved. Answers are kept for { $days ->
        [one] 1 day
       *[other] { $days } days
    }, or until someone in them is erased. You can /ask again.
archive-button-cancel = ✖ Cancel
archive-button-retry = 🔁 Try again
archive-button-another = 🔎 Ask another question
archive-button-unread = 📭 Not read
archive-button-calls = 🧮 Calls and cost
archive-button-trace = 🧾 Full trace

## The answer

archive-stopped-turns = ⚠️ Incomplete: the search ran out of steps. A narrower question may help.
archive-stopped-subcalls = ⚠️ Incomplete: the search ran out of readings. A narrower question may help.
archive-stopped-cost = ⚠️ Incomplete: the search reached its spending limit. A narrower question may help.
archive-stopped-time = ⚠️ Incomplete: the search ran out of time. A narrower question may help.
archive-stopped-budget = ⚠️ No answer: the school's model budget for today is used up. Please ask again tomorrow.
archive-stopped-model = ⚠️ No answer: the model did not reply ({ $error }). If it happens again, whoever runs the tutor can check it with <code>tutorbot doctor</code>.
archive-stopped-sandbox = ⚠️ No answer: the search could not run ({ $error }). Whoever runs the tutor can check it with <code>tutorbot doctor</code>.
archive-failed-calls =
    ⚠️ Incomplete: { $count ->
        [one] 1 reading failed or was cut short
       *[other] { $count } readings failed or were cut short
    }, so findings may be missing.
archive-no-answer = The model reached no answer.
archive-nothing-found = Nothing was found.
archive-in-file =
    📎 { $count ->
        [0] The whole answer is in the file.
        [one] The whole answer is in the file.
       *[other] All { $count } rows are in the file.
    }
archive-verified = quote found
archive-not-found = this quote is not in that document
archive-no-document = there is no such document
archive-no-evidence = no evidence was given
archive-within =
    { $count ->
        [0] 📚 Only your documents were searched.
        [one] 🏫 Of the students, only the class { $names } was searched.
       *[other] 🏫 Of the students, only { $count } classes were searched: { $names }
    }
archive-evidence = 🔍 Quotes found in their documents: { $verified } of { $count }. The conclusions are the model's own.
archive-no-rows = ⚠️ This answer quotes no document, so nothing in it was checked.
archive-unread =
    { $count ->
        [0] 📬 No document went unread.
       *[other] 📭 Documents that no model read: { $count } of { $total } ({ $types }).
    }
archive-partly-read = ✂️ Read only in part: { $count }.
archive-withheld =
    🔒 What { $count ->
        [one] 1 student
       *[other] { $count } students
    } wrote was left out, for lack of consent.
archive-skipped =
    🚫 { $count ->
        [one] 1 file was
       *[other] { $count } files were
    } skipped: { $reason }.
archive-spent =
    🧮 { $calls ->
        [one] 1 model call
       *[other] { $calls } model calls
    } · { $cost } · { $seconds } s
archive-cost = cost { $amount }
archive-no-cost = unpriced
archive-lesson-log = Lesson log, { $month }
archive-lesson-day = graded { $graded }, full marks { $perfect }, under half marks { $poor }
archive-enrolment = Enrolment
archive-in-class = In class { $name }
archive-type-enrolment = enrolments
archive-type-lesson_log = lesson logs
archive-type-language_mistakes = language mistakes
archive-type-chess_game = chess games
archive-type-negotiation = negotiations
archive-type-text = text files
archive-type-markdown = Markdown files
archive-type-csv = tables
archive-type-spreadsheet = spreadsheets
archive-type-pdf = PDFs
archive-own-words = In their own words:
archive-passage = Row { $number } of { $total }
archive-list-unread = No model read these
archive-list-partly-read = Read only in part
archive-list-skipped = Skipped files
archive-rest-in-file = … The rest is in the file.
archive-levels = At each level
archive-level =
    Level { $depth }: { $calls ->
        [one] 1 call
       *[other] { $calls } calls
    }
archive-tree = Call by call
archive-call-turn = Step { $number }
archive-call-last = Last extraction
archive-call-llm = Reading { $number }
archive-call-rlm = Helper { $number }
archive-more-calls = … and { $count } more in the trace
archive-usage = { $read } → { $written } tokens · { $cost } · { $seconds } s
archive-seconds = { $seconds } s
archive-about-trace = Every call, with the code that ran and what it printed. In the calls, people appear under the pseudonyms that the model saw.
archive-file-answer = answer
archive-file-unread = not-read
archive-file-calls = calls
archive-file-trace = trace
archive-sheet-rows = Rows
archive-sheet-about = About
archive-column-group = Group
archive-column-quote = Quote
archive-column-source = Document
archive-column-check = Check

## Documents

archive-my-documents = 📚 My documents
archive-documents =
    📚 { $count ->
        [0] You have no documents yet
        [one] You have 1 document
       *[other] You have { $count } documents
    }
archive-how-to-add =
    To add some, send them now: PDF, Excel, CSV, text or Markdown.
    Only your own /ask searches them. The model reads them with your students' names hidden, so add only what you may share with it.
archive-added = 📚 Added <b>{ $name }</b>. Send another, or ask about it with /ask.
archive-already-added = You already have this document, as <b>{ $name }</b>.
archive-not-added = I could not add <b>{ $name }</b>: { $reason }.
archive-full = I could not add <b>{ $name }</b>: your documents would pass { $megabytes } MB. Remove some with /archive.
archive-confirm-remove = Remove <b>{ $name }</b>?
archive-removed = Removed <b>{ $name }</b>.
archive-button-remove = 🗑 Remove
archive-button-keep = Keep it
archive-unreadable-format = not a PDF, a spreadsheet, text or Markdown (save it as PDF)
archive-unreadable-large = too large (split it into smaller files)
archive-unreadable-binary = the contents are not text (save it again as UTF-8)
archive-unreadable-empty = there is no text in it
archive-unreadable-locked = the file is encrypted (save a copy with no password)
archive-unreadable-damaged = the file is damaged (export it again)
archive-unreadable-scan = the PDF holds only pictures (run text recognition on it first)
archive-unreadable-link = a link that leads out of the folder
archive-unreadable-access = it could not be opened
