command-start = Start here
command-help = Everything I can do
command-new = Start a fresh conversation (progress stays)
command-language = Change my language
command-timezone = Set your time zone
key-help = ❓ Help
help-core = ⚙️ Settings
command-privacy = What is stored, and what goes to a model
command-mydata = Get a copy of your data
command-forget = Erase all your data
command-health = Queues, speed and model spending
command-reload = Read the persona, config and content again
help-privacy = 🔒 Privacy
help-teacher = 🧑‍🏫 For teachers
help-admin = 🔑 For admins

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
ready-teacher = To begin, make a class with /newclass and give its link to your students. Or see what they will see:
ready-admin = To begin, make a class with /newclass, or /invite a teacher. Or see what students will see:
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
invite-unused = 🔑 You already have those rights, so that link is still unused. Pass it on.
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
send-refused = ⚠️ Telegram would not take the file, picture or buttons that go with this. A file can be 50 MB at most. /help shows what you can do.
turn-failed = 😕 Something went wrong on my side, and that didn't count. Your progress is safe. Please try again.
store-delayed = 😕 I can't save anything just now. Your message is safe, and I'll answer it as soon as I can.
too-fast = That's too many messages at once, so I skipped the last ones. Wait for my answers, then go on.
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
model-refused = I'm not sure of my answer to that. Ask me another way, or let's practise: that's where rewards come from!
conversation-too-long = That's a lot at once! Could you ask me in a few short sentences?

consent-elsewhere = To chat freely here, first allow it in Telegram, with /privacy.

privacy =
    <b>🔒 Your privacy</b>

    <b>What I store:</b> your Telegram id and first name, language, time zone and class; your exercises, mistakes, games, progress and the files that you import. I need them to teach you. Our free conversations are deleted after { $days } days.

    <b>Who sees it:</b> your teachers and the school's admins. Classmates see only a nickname and the week's XP. If you write that you are hurt or in danger, I pass that message to your teacher.

    <b>The AI model:</b> { $model }

    /mydata sends you a copy of your data, and /forget erases it. The school's backups hold it until they expire.
privacy-model-no-model = this school uses none, so nothing is sent.
privacy-model-off = it is sent results such as "10 XP", to cheer you on, with no name or id. Nothing that you write is sent.
privacy-model-guardian = it is sent results such as "10 XP", to cheer you on, with no name or id. Nothing that you write is sent unless a parent or guardian says yes to your teacher.
privacy-model-on = it is sent your results and what you write, with no name or id, to answer you and your teacher's questions about your work. Another service runs it.
privacy-turn-from-on = Stop sending my words to the model
privacy-turn-from-off = Allow my words to go to the model
privacy-mydata = 📦 My data
privacy-forget = 🗑 Erase it
mydata = 📦 Here is all that I have stored about you.
forget-ask = ⚠️ <b>Erase everything?</b> Your streak, XP, badges, lessons, games and decks will be gone, and nobody can bring them back.
forget-yes = Yes, erase everything
forget-no = No, keep it
forget-kept = 👍 Nothing was erased.
forget-done = 🗑 It's all erased. Thank you for learning with me. To start again, send /start or open your invite link.

care-reply =
    💛 I'm sorry that you're going through this, and I'm glad you said it. It is not your fault, and you don't have to face it alone.

    I'm only a computer program, so please tell an adult you trust today: a parent, a relative or a teacher. If you are in danger now, call the emergency number where you live, such as 112 or 911.
care-told = I've also told your teacher, so that someone can check on you.
care-alert = 🚨 <b>Please check on { $who }.</b> They wrote:
care-advice = I pointed them to a trusted adult. I only match phrases, so this may be a false alarm. To write to them: /student { $id }

class-unknown = You have no such class. /classes lists yours.
learner-unknown = You have no student with that id or name. /students lists them.
learner-several = Several students have that name. Use the id from /students.

health =
    <b>🩺 Health</b>
    Waiting: { $inbox } in, { $outbox } out, { $tasks } tasks, { $due } pushes
    Turn time: { $median } ms median, { $slow } ms at p95 (of the last { $turns })
    Failed since the start: turns { $failed_turns }, jobs { $failed_jobs }
health-no-model = No model is set, so cards go alone.
health-model = <b>{ $name }</b>, capped each day at { $tokens } tokens and a cost of { NUMBER($cost, minimumFractionDigits: 2) }
health-usage =
    { $days ->
        [1] Today
       *[other] { $days } days
    }: calls { $calls }, failed { $failed } · tokens { $tokens_in } in, { $tokens_out } out · cost { NUMBER($cost, minimumFractionDigits: 2, maximumFractionDigits: 4) } · narrations refused { $share }% of { $narrations }
health-no-prices = The cost stays at zero until model.prices in config.yaml has this model.
job-failed = ⚠️ A scheduled job failed, so some learners missed a push. The log has the error, and /health the count.
audited-reload = reloaded the files
reload-done = ✅ The persona, config and content are reloaded.
reload-refused = ⚠️ Nothing was reloaded, and what was running stays. Mend this, then /reload again:

# For the model.
narration-brief =
    Facts for the learner:
    { $facts }

    Write your message to the learner: one or two short sentences in English, saying "you", with no other facts or numbers.
conversation-brief =
    The learner speaks English. All that is known of their progress:
    { $facts }
conversation-acted = Here it is.
