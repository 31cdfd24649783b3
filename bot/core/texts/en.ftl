command-start = Start here
command-help = Everything I can do
command-new = Start a fresh conversation (progress stays)
command-language = Change my language
command-timezone = Set your time zone
key-help = ❓ Help
help-core = ⚙️ Settings
help-staff = 🧑‍🏫 For staff

welcome =
    👋 { $name ->
        [none] Hello!
       *[other] Hello, { $name }!
    } I'm Tutorbot. We'll practise a few minutes a day, and I'll keep track of your streak and your XP.
welcome-back =
    👋 { $name ->
        [none] Welcome back!
       *[other] Welcome back, { $name }!
    }
ready = What would you like to do?
terminal-hint = Type a button's number to press it (=2 types the number itself), or a file's path to send it. /quit leaves.
session-started = ✨ A fresh start. All your progress is safe.
language-ask = 🌐 Which language shall we speak? / Em que idioma vamos falar?
language-set = ✅ We'll speak English.
zone-ask = 🕗 What time is it where you are? Your streak follows your own day. Tap your time, or type your city or country.
zone-which = 🕗 That place has several time zones. Which is yours?
zone-unknown = I don't know that place. Tap your time, or send /timezone with a big city near you, such as /timezone Lisbon or /timezone UTC-3.
zone-set = ✅ Time zone: <b>{ $city }</b>, where it is { $time } now.
zone-school = It is now the school's time zone too.

invite-needed = 🔒 This tutor is for invited students. Ask your teacher for an invite link.
invite-bad = 🔒 That invite link no longer works. Ask your teacher for a new one.
banned = 🔒 Your access is paused. Please talk to your teacher.
joined-as-admin = 🔑 You are an admin of this school. /help lists what you can do.
joined-as-teacher = 🔑 You are a teacher in this school. /help lists what you can do.
joined-class = 🏫 You are in the class <b>{ $name }</b>.

command-unknown = I don't know that command. /help lists the ones I do.
command-misspelt = I don't know that command. Did you mean /{ $command }?
button-gone = That button no longer works. /help shows what you can do.
only-text = 🙂 I can't make out stickers, pictures or voice notes. Type to me, or tap a button.
text-too-long = That message is too long: I can read { $most } characters at most.
file-too-big = That file is too big: I can take { $megabytes } MB at most.
file-unreadable = I couldn't fetch that file. Please send it again.
file-unknown = I can't use that kind of file. I can read these: { $kinds }
turn-failed = 😕 Something went wrong on my side, and that didn't count. Your progress is safe. Please try again.
cannot-store = 😕 I can't save anything right now, so that hasn't counted yet. Your progress so far is safe. If this goes on, tell your teacher.

consent-ask =
    💬 To answer in my own words, I need to send what you write to an AI model run by another service. I don't send your name or your Telegram id. Lessons work without it.

    Is that OK?
consent-yes = Yes, that's OK
consent-no = No, thanks
consent-given = ✅ Thank you. You can change your mind at any time with /privacy.
consent-declined = 👍 What you write won't go to the model. All the lessons still work:
consent-guardian = 💬 Before we can chat freely, a parent or guardian has to say yes to your teacher. Until then, all the lessons work:

model-no-model = I can't chat freely here, but I'm always ready to practise. Pick something, or see /help.
model-consent = I need your OK before I send your words to the model. See /privacy.
model-allowance = That's all the chatting for today. We can talk again tomorrow, and lessons are always open.
model-budget = I'm resting my voice for today, but lessons work as usual.
model-late = I took too long to think. Ask me again in a moment, or let's practise.
model-failed = I can't find my words right now. Ask me again in a moment, or let's practise.
model-refused = I don't have an answer for that which I'm sure of. Rewards come only from practice, so let's do some!
conversation-too-long = That's a lot at once! Could you ask me in a few short sentences?

# For the model.
narration-brief =
    Facts:
    { $facts }

    Tell me this in English, warmly, in one or two short sentences. Add no other facts or numbers.
conversation-brief =
    The learner speaks English. All that is known of their progress:
    { $facts }
conversation-acted = Here it is.
