help-language = 📚 Languages
command-learn = A short language lesson
command-test = Test yourself on a deck
command-mistakes = Practise what you missed
command-talk = A short role-play with your words
command-placement = Find your level
command-decks = Courses and decks
command-import = Make a deck from a file or a list
command-appeals = Answers that students say were right
key-learn = 📚 Learn

## Exercises

exercise-number = Question { $number }
exercise-again = 🔁 once more
exercise-choice = Choose the translation:
exercise-order = Tap the words in order:
exercise-cloze = Type the missing word:
exercise-typed =
    { $language ->
        [en] Type it in English:
        [pt] Type it in Portuguese:
       *[other] Type the translation:
    }
exercise-skipped = ⏭ No problem. Here it is:
# What a learner may type in place of a button, parted by commas.
exercise-says-skip = skip, pass, ?, I don't know, I dont know, I do not know, don't know, dont know, idk, dunno, no idea, I have no idea, I give up, give up, I forgot, I don't remember, não sei
exercise-says-stop = stop, quit, exit, cancel, enough
exercise-says-hint = hint, help
exercise-asked =
    { $aside ->
        [hint] There is no hint to give here. Have a go, or skip it.
        [stray] That doesn't look like an answer, so I didn't count it.
       *[question] Give it a try, or skip it, and I will show you the answer.
    }
exercise-narrowed = It is one of these two.
exercise-over = That one is over. Here is where we are:
graded-right =
    { $turn ->
        [0] ✅ Right!
        [1] ✅ Yes!
        [2] ✅ That's it!
       *[other] ✅ Correct!
    }
graded-close =
    { $slip ->
        [accent] 🟡 Almost! Mind the accent:
        [apostrophe] 🟡 Almost! Mind the apostrophe:
        [spacing] 🟡 Almost! Mind the spaces:
       *[typo] 🟡 Almost! Mind the spelling:
    }
graded-wrong = ❌ Not this time. The answer is:

button-hint = 💡 Hint
button-skip =
    { $mode ->
        [placement] 🤷 I don't know
       *[other] ⏭ Skip
    }
button-stop = ⏹ Stop
button-resume = ▶️ Back to the question
button-undo = ⌫ Undo
button-explain = 🔎 Explain “{ $answer }”
button-appeal = ✋ My answer was right

## Lessons

unit-title = Unit { $number }: { $title } ({ $level })
lesson-new = ✨ New today:
lesson-review = 🔁 Let's see what you remember.
lesson-extra = 🎉 Today's work is done, so this one is extra practice.
lesson-backlog =
    🔁 We'll catch up gently, { $most } reviews a day at most. { $count ->
        [one] One more can wait for tomorrow.
       *[other] The other { $count } can wait for the next days.
    }
lesson-resumed = Let's go on from where you stopped.
lesson-stopped = ⏹ Stopped. Everything you answered is saved.
lesson-over = That lesson is over. Ready for another?
test-opening =
    📝 <b>Test: { $name }</b>
    { $count ->
        [one] One question
       *[other] { $count } questions
    }, with no hints.
mistakes-opening =
    🩹 <b>Your mistakes: { $name }</b>
    { $count ->
        [one] One thing
       *[other] { $count } things
    } to put right.
mistakes-none = 🌟 You have no mistakes to practise.
placement-opening =
    🧭 <b>Find your level: { $name }</b>
    About ten questions. Some will be hard, so “I don't know” is a good answer too.
placement-done = 🧭 Your place is <b>unit { $unit }: { $title }</b> ({ $level }). Every unit stays open in /decks.
summary-title =
    { $mode ->
        [test] 🏁 <b>Test complete!</b>
        [mistakes] 🏁 <b>Practice complete!</b>
       *[other] 🏁 <b>Lesson complete!</b>
    }
summary-score = { $right } of { $total } right
summary-close = { $count } almost
summary-missed = Worth another look:
summary-left =
    { $count ->
        [0] No reviews are left here for today.
        [one] One review is left for today.
       *[other] { $count } reviews are left for today.
    }

button-next = ▶️ Next lesson
button-lesson = 📚 Today's lesson
button-review = 📚 Review now
button-start = ▶️ Start there
button-learn = 📚 Learn
button-test = 📝 Test
button-test-more = 📝 Another test
button-unit-more = ▶️ More of this unit
button-mistakes = 🩹 My mistakes
button-placement = 🧭 Find my level
button-instead = 🔄 Switch to { $name }
button-decks = 🗂 Courses and decks
button-due = 🔁 { $name } ({ $count })
button-units = 📖 Units
button-export = 📤 Export
button-delete = 🗑 Delete
button-keep = Keep it

## Explanations and appeals

explain-given = You answered: { $given }
explain-example = For example: { $sentence }
explain-others = Also right: { $others }
appeal-sent = ✋ I've sent your answer to your teacher, and I'll tell you what they say.
appeal-kept = ✋ I've kept your answer for a teacher to look at.
appeal-own = ✅ From now on, “{ $given }” counts as right.
appeal-already =
    { $state ->
        [accepted] ✅ That answer has been accepted.
        [declined] Your teacher has looked at that answer, and it stays as it was.
       *[open] ✋ That answer is waiting for your teacher.
    }
appeal-too-many = Your teacher already has { $most } of your answers to look at. Let's wait for those first.
appeal-request =
    ✋ <b>{ $name }</b> says this answer was right.
    Question: { $prompt }
    Expected: { $expected }
    Answer: <b>{ $given }</b>
appeal-accepted = ✅ “{ $given }” now counts as right for “{ $prompt }”, for everyone.
appeal-declined = ❌ “{ $given }” was declined for “{ $prompt }”.
appeal-told-accepted = 🎉 Your teacher agrees: “{ $given }” is right for “{ $prompt }”. It now counts for everyone.
appeal-told-declined = Your teacher looked at “{ $given }”. For “{ $prompt }”, the answer is still <b>{ $expected }</b>. Thanks for asking!
appeals-none = No answers are waiting for you.
button-accept = ✅ Accept for everyone
button-decline = ❌ Decline
button-next-appeal = ▶️ Next answer

## Role-plays

talk-opening =
    🎭 <b>{ $scene }</b>
    { $language ->
        [en] Answer in English, in whole sentences.
        [pt] Answer in Portuguese, in whole sentences.
       *[other] Answer in whole sentences.
    } Make things up if you like! Try to use these words:
talk-help =
    { $language ->
        [en] 💡 Answer in English, with any short sentence.
        [pt] 💡 Answer in Portuguese, with any short sentence.
       *[other] 💡 Answer in the scene's language, with any short sentence.
    } Mistakes are fine here.
talk-used = ✅ You used <b>{ $word }</b>!
talk-left = Still to use in a sentence: { $words }
talk-all-used = 🌟 You have used every word.
talk-go-on = 🎭 Go on, it's your line!
talk-done = 🏁 <b>End of the scene!</b> Words used: { $count } of { $total }
talk-unused = For next time: { $words }
button-talk = 🎭 Role-play
button-talk-end = ⏹ End the scene
button-talk-freely = 💬 Let the AI improvise

## Decks

decks-title = 🗂 <b>Courses and decks.</b> Pick one, or make your own with /import.
deck-unknown = I can't find a deck called “{ $name }”.
deck-gone = That deck is no longer here. /decks shows the ones that are.
deck-standing =
    📚 <b>{ $name }</b>
    Begun: { $seen } of { $size } · Known well: { $strong } · To review today: { $due }
course-units =
    { $count ->
        [one] One unit
       *[other] { $count } units
    }, from { $first } to { $last }.
units-title = 📖 <b>{ $name }</b>: pick a unit to work on.
deck-exported = 📤 { $name }. Edit it and send it back to update the deck.
deck-delete-ask = Delete the deck <b>{ $name }</b>?
deck-deleted = 🗑 The deck <b>{ $name }</b> is deleted.

import-how =
    📥 Send me a file with words in one column and their translations in the next: Excel, CSV, text or Anki.

    Or paste a list, with the deck's name on top:
    <code>Animals
    dog - cachorro
    cat - gato</code>
import-default-name = My words
import-reading = 📥 Reading your file…
import-which-front = 📥 <b>{ $name }</b> has several columns. Which one should I show as the question?
import-which-back = And which one holds the answer?
import-column = Column { $number }
import-done =
    📥 <b>{ $name }</b>: { $count ->
        [one] 1 card
       *[other] { NUMBER($count, useGrouping: 0) } cards
    }.
import-private = Only you can see this deck.
import-shared = Everyone in the school can study it.
import-updated = Updated, with all progress kept. New: { $added } · Already there: { $kept } · Taken out: { $removed }
import-merged =
    { $count ->
        [one] 1 row gave another translation of a card, and both are accepted.
       *[other] { NUMBER($count, useGrouping: 0) } rows gave other translations of a card, and all are accepted.
    }
import-skipped =
    { $count ->
        [one] 1 row was skipped:
       *[other] { NUMBER($count, useGrouping: 0) } rows were skipped:
    }
import-skipped-file = Every skipped row, with its cause.
deck-row = Row
deck-skipped-title = a title or header
deck-skipped-no-front = no word
deck-skipped-no-back = no translation
deck-skipped-repeat = a repeat of an earlier row
deck-skipped-extra-cells = too many columns; put quote marks around text that holds the separator
deck-skipped-formula = a spreadsheet error in a cell
deck-skipped-garbled = letters that I can't read; save the file as UTF-8
deck-skipped-too-long = over { $limit } characters in a cell
deck-skipped-too-many-translations = too many translations of one word
deck-skipped-media = only a picture or a sound on one side
deck-skipped-sheet = this sheet has other columns; send it as a file of its own
deck-error-empty = That file has no cards in it.
deck-error-no-pairs = I found no pairs there. Each row needs a word and its translation: in two columns, or as “dog - cachorro”.
deck-error-all-skipped = No row gave a card. Row { $place }: { $why }.
deck-error-format = I can't read that kind of file. Send a spreadsheet (.xlsx), CSV, text or an Anki package (.apkg).
deck-error-damaged = That file is damaged or has a password. Save or export it again, and send the new one.
deck-error-too-large = That file is over { $limit } MB. Split it, or export it without pictures and sounds.
deck-error-too-large-unpacked = That file is over { $limit } MB once unpacked. Split it into smaller decks.
deck-error-too-many-rows = That is over { $limit } rows. Split it into smaller decks.
deck-error-too-heavy = That file takes too much memory or time to read. Copy just the cards into a new file, and send that.
deck-error-too-many-decks = You have { $limit } decks already. Delete one in /decks first.
deck-error-taken = Another teacher has a deck called “{ $name }”. Give your file another name.
deck-error-changed = The deck was updated just now. Please try again.
deck-error-unknown = There is no deck called “{ $name }”.

## Pushes, reports and the archive

record-title = Language mistakes, { $day }
record-wrong = wrong
record-close = close
record-skipped = skipped
record-line = { $topic }, { $result }: { $prompt } → { $expected }
record-answer = { $prompt } → answered “{ $given }” instead of “{ $expected }”
push-due =
    📚 { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to review today.
report-weak-items = Missed lately:

## For the model

fact-answer-right = Your answer was right.
fact-answer-close = Your answer was almost right, with a small spelling slip.
fact-answer-wrong = Your answer was not right.
fact-meaning = "{ $expected }" means "{ $prompt }".
fact-lesson = You finished the lesson and got { $right } of { $total } right.
fact-talk =
    { $count ->
        [0] The role-play is over.
        [one] In the role-play you used 1 word: { $words }.
       *[other] In the role-play you used { $count } words: { $words }.
    }
fact-due =
    { $count ->
        [one] You have 1 card to review.
       *[other] You have { $count } cards to review.
    }
explain-brief = The translation of "{ $prompt }" is "{ $expected }".
explain-brief-given = I answered "{ $given }", which was not right.
explain-brief-note = The teacher's note: { $note }
explain-brief-ask = Explain the translation to me in English, in two or three simple sentences. Do not grade me.
talk-brief = Let's do a role-play: { $scene }. Play your part only in { $language }, at level { $level }. Each time, say one or two short sentences and end with a question that helps me use one of these words: { $words }. You begin.
