help-school = 🏫 School
command-remind = Choose when I remind you
command-homework = Homework, and how far along it is
command-report = Write to your teacher
command-classes = Your classes and their invite links
command-newclass = Make a class
command-assign = Set homework for a class
command-students = List your students
command-student = One student's progress and weak spots
command-consent = Record a guardian's consent
command-stats = Activity, retention and streaks
command-digest = The week, and who is slipping
command-export = Your students as a spreadsheet
command-broadcast = Write to a class, or to everyone
command-invite = Invite links for students and teachers
command-role = Make someone a student, teacher or admin
command-handover = Give a class to a teacher
command-ban = Pause someone's access
command-unban = Give access back
command-audit = What staff have done

school-cancel = Cancel
school-cancelled = OK, cancelled.
school-counting = ⏳ Going through { $count } students…
school-never = never
school-ago =
    { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }

push-hello =
    { $part ->
       *[morning] ☀️ Good morning!
        [afternoon] 👋 Good afternoon!
        [evening] 🌙 Good evening!
    }
push-first = <i>/remind changes when I write, or turns this off.</i>
push-last = <i>This is my last reminder for now. Your progress will be here whenever you come back.</i>
remind-ask =
    ⏰ { $time ->
        [off] Your reminders are off.
       *[other] I remind you each day at <b>{ $time }</b>.
    } Pick a time, or type one, such as /remind 07:30.
remind-off-button = No reminders
remind-off = 🔕 No more reminders. /remind turns them on again.
remind-set = ⏰ I'll remind you each day at <b>{ $time }</b>.
remind-needs-zone = ⏰ I'll remind you each day at <b>{ $time }</b>, as soon as I know your time zone: /timezone
remind-bad = I couldn't read that time. Try /remind 07:30, /remind 7pm or /remind off.
remind-staff = <i>For staff, reminders begin after your own first exercise.</i>
remind-no-job = This school sends no reminders.

classes =
    { $count ->
        [0] 🏫 No class here yet. Make one, and you get a link to give to its students.
        [one] 🏫 1 class:
       *[other] 🏫 { $count } classes:
    }
classes-more = To find others, add part of a name: /classes 5B
class-new = ➕ New class
class-name-ask = What is the class called?
class-name-long = A class's name can have { $most } characters at most. Type a shorter one.
class-card =
    🏫 <b>{ $name }</b> · { $size ->
        [one] 1 student
       *[other] { $size } students
    }
class-for-children = 🧒 A children's class: a student's words go to the AI model only after you record a guardian's consent, with /consent.
class-for-adults = 🧑 An adults' class: each student decides whether their words go to the AI model.
class-link =
    Give this link to its students:
    { $link }
class-no-link = It has no invite link, so nobody new can join.
class-students = 👥 Students
class-homework = 📋 Who has done it
class-assign = 📝 Set homework
class-revoke = 🔒 Revoke the link
class-invite = 🔗 Make a link
class-mark-adults = 🧑 They are adults
class-mark-children = 🧒 They are children
class-rename = ✏️ Rename
class-teacher = Teacher: { $who }
class-no-teacher = ⚠️ It has no teacher. /handover gives it one.
class-delete = 🗑 Delete
class-delete-ask = Delete <b>{ $name }</b> and its homework? Its students keep their progress and can go on studying.
class-name-taken = You already have a class named { $name }. What shall this one be called?
class-delete-yes = Delete the class
class-deleted = 🗑 { $name } is deleted.
handover-usage = Write /handover, the teacher's id and the class's name, such as /handover 12345 Year 5.
handover-no-class = No class is called { $name }. Write the teacher's id, then the whole name as /classes shows it.
handover-which = Several classes have that name. Send the command for the one that you mean:
handover-not-teacher = Make them a teacher first: /role { $id } teacher
handover-told = 🏫 You now teach <b>{ $name }</b>. See /classes.
handover-done = ✅ { $who } now teaches { $name }.

assign-no-class = First make a class with /newclass, or pick one in /classes.
assign-which-class = 📝 For which class?
assign-what = 📝 What should <b>{ $name }</b> do? Pick one, tap a subject, or type part of a name, such as "puzzles". A deck that you /import is listed too.
assign-narrow = 📝 Pick one for <b>{ $name }</b>{ $more ->
        [1] , or type more of its name to see the others.
       *[0] :
    }
assign-nothing = Nothing has that name. Type another part of it, or add a deck with /import.
assign-when = 📝 When is <b>{ $title }</b> due? Pick a day, or type one, such as Friday or 20 March.
assign-which-date = Which of these do you mean?
assign-bad-date = I couldn't read that as a day within the next year. Pick one, or type it like Friday or 20 March.
assign-done = ✅ <b>{ $title }</b> is set for { $name }, due { $due }, and the students are being told. /homework shows who has done it.
homework-new = <b>New homework</b>
homework-just-done = 📝 Homework done: <b>{ $title }</b>! Your teacher can see it.
homework-line =
    { $state ->
        [done] ✅ { $title } · done
        [late] ⏰ { $title } · { $done }/{ $size } · was due { $due }
       *[open] 📝 { $title } · { $done }/{ $size } · due { $due }
    }
homework-start = ▶️ { $title }
homework-none = 🎉 You have no homework.
homework-none-set = No homework is set here. /assign sets some, and /classes shows each class's.
homework-head =
    📋 { $name } · <b>{ $title }</b>
    Due { $due } · done by { $done } of { $all }
homework-pick = Tap one to see who has done it.{ $more ->
        [0] {""}
       *[other] {" "}There are { $more } more, under each class in /classes.
    }
homework-finished = ✅ Done: { $names }
homework-started = ⏳ Started: { $names }
homework-idle = ▫️ Not started: { $names }
homework-withdraw = 🗑 Withdraw this homework
homework-withdraw-ask = Withdraw <b>{ $title }</b> from { $name }? You will no longer see who has done it.
homework-withdraw-yes = Withdraw
homework-withdrawn = 🗑 That homework is withdrawn.

students-none = You have no students yet. Make a class with /newclass, and give them its link.
students-empty-class = Nobody has joined this class yet. Give its link to the students.
students-no-match = None of your students has that id or name. /students lists them.
students-narrow = To find the others, type more of the name.
students-page = Page { $page } of { $pages }. To find someone, add part of a name: /students ana
students-title =
    👥 <b>{ $count ->
        [one] 1 student
       *[other] { $count } students
    }</b> · streak, XP, last practice
students-line = 🔥 { $streak } · ⭐ { $xp } · { $last }
student-seen = Joined { $joined }. Last practice: { $last }.
student-week =
    { $tries ->
        [0] No practice in the last 7 days.
        [one] Last 7 days: 1 exercise, { $share }% right or close.
       *[other] Last 7 days: { $tries } exercises on { $days ->
            [one] 1 day
           *[other] { $days } days
        }, { $share }% right or close.
    }
student-banned = 🚫 Banned.
student-blocked = 🔕 They have blocked the bot, so messages don't reach them.
student-guardian =
    { $given ->
        [1] 🧒 A guardian has agreed to their words going to the AI model.
       *[0] 🧒 No guardian's consent, so their words don't go to the AI model.
    }
student-write = ✉️ Write to them
student-remove = Remove from { $name }
guardian-button =
    { $given ->
        [1] Withdraw the guardian's consent
       *[0] A guardian has agreed: record it
    }
guardian-done =
    { $given ->
        [1] ✅ Recorded: a guardian of { $who } agrees to their words going to the AI model.
       *[0] ✅ Withdrawn: the words of { $who } no longer go to the AI model on a guardian's consent.
    }
consent-list =
    🧒 A child's words go to the AI model only with a guardian's consent. Tap each child whose guardian has agreed, and tap again to withdraw it.

    <i>You can also type it: /consent 12345 yes, or no.</i>
consent-no-children = 🧒 A guardian's consent is for students in a children's class, and you have none. See /classes.
remove-ask = Remove { $who } from { $name }? They keep their progress, and the class's link lets them back in until you revoke it.
remove-yes = Remove
remove-done = ✅ { $who } is no longer in { $name }.

note-ask = ✉️ What would you like to tell your teacher? I'll pass on your next message.
note-sent = ✉️ I've passed that on to your teacher.
note-nobody = There is no teacher here for me to tell. If it matters, please talk to an adult you trust.
note-too-long = That's too long: { $most } characters at most. Type a shorter one.
note-too-many = I can't pass on any more messages today. If it's urgent, please talk to an adult you trust.
note-from-student =
    ✉️ <b>{ $who }</b> writes:

    { $text }
note-answer = ↩️ Answer
note-to-ask = ✉️ Type your message for { $who }.
note-to-sent = ✉️ Sent to { $who }.
note-unreachable = A message wouldn't reach { $who }: they have blocked the bot, are banned or don't use Telegram.
note-from-teacher =
    ✉️ <b>From your teacher:</b>

    { $text }

    <i>/report writes back.</i>

invite-students =
    🔗 This link lets a student into the school, with no class:
    { $link }

    Each class has a link of its own, in /classes.
invite-closed = 🔒 The school has no open link for students. Each class can have its own, in /classes.
invite-teacher = Make a one-time link for a teacher
invite-open = Make a link for students
invite-revoke = Revoke the school's links
invite-teacher-link =
    🔑 This link makes the first person who opens it a teacher:
    { $link }
role-usage = Write /role, an id, and student, teacher or admin, such as /role 12345 teacher. The staff now:
role-more = And { $count } more.
role-name =
    { $role ->
        [admin] an admin
        [teacher] a teacher
       *[student] a student
    }
role-told = 🔑 You are now { role-name }. /help lists what you can do.
role-done = ✅ { $who } is now { role-name }.
ban-usage = Write /{ $command } and an id from /students, such as /{ $command } 12345.
ban-done = 🚫 { $who } is banned. Their progress is kept, and /unban lets them back in.
unban-done = ✅ { $who } has access again.
access-self = You can't do that to yourself. Ask another admin.
access-fixed = TUTORBOT_ADMINS makes them an admin. Change that setting instead.
audit-title = <b>📜 The latest staff actions</b>
audit-empty = No staff action is on record.
audited-invite =
    { $what ->
        [teacher] made a link for a teacher
        [open] made a link for students
       *[revoke] revoked the school's links
    }
audited-role =
    gave the role of { $what ->
        [admin] admin
        [teacher] teacher
       *[student] student
    }
audited-ban = banned
audited-unban = unbanned
audited-newclass = made the class { $what }
audited-class-rename = renamed { $what }
audited-class-delete = deleted the class { $what }
audited-class-revoke = revoked the link of { $what }
audited-class-invite = made a link for { $what }
audited-class-children = marked { $what } as for children
audited-class-adults = marked { $what } as for adults
audited-handover = handed over { $what }
audited-remove = removed from { $what }
audited-assign = set homework: { $what }
audited-withdraw = withdrew homework: { $what }
audited-consent-recorded = recorded a guardian's consent
audited-consent-withdrawn = withdrew a guardian's consent
audited-write = wrote a message
audited-broadcast = broadcast to { $what }
audited-broadcast-all =
    broadcast to { $what ->
        [TEACHER] all their students
       *[ADMIN] everyone
    }
audited-export = exported the students

broadcast-ask = 📣 Type the message. You will see it before it goes.
broadcast-preview = <i>Preview. Nothing has been sent yet.</i>
broadcast-message =
    📣 <b>From your school</b>
    { $text }
broadcast-to-all =
    { $role ->
        [ADMIN] Send to the whole school
       *[TEACHER] Send to all my students
    } ({ $count })
broadcast-to = Send to { $name } ({ $count })
broadcast-dropped = OK, nothing was sent.
broadcast-busy = Your last broadcast is still going out. Send this one after its report.
broadcast-sending = <i>Sending. A report will follow.</i>
broadcast-report =
    📣 Delivered to { $delivered }.{ $missed ->
        [0] {""}
       *[other] {" "}Not delivered to { $missed }: they have blocked the bot, are banned or can't be reached.
    }

stats-activity =
    <b>📊 { $students ->
        [one] 1 student
       *[other] { $students } students
    }</b>
    Practised today: { $today } · in 7 days: { $week } · in 28 days: { $month }
    Exercises in 7 days: { $tries ->
        [0] 0
       *[other] { $tries }, { $share }% right or close
    }
stats-blocked = Have blocked the bot: { $blocked }
stats-retention = <b>Still practising, after joining</b>
stats-retained =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    } or more later: { $share }% ({ $did } of { $could })
stats-streaks =
    <b>Streaks</b> of those who practised in 28 days (the longest now: { $longest })
    { $bands }
stats-band =
    { $days ->
        [none] No streak
       *[other] { $days } days
    }: { $count }
stats-chart = Students who practised each day
stats-quiet = 📊 Students: { $students }. Nobody has practised in the last { $days } days. /assign gives them something to do.

digest =
    <b>🗓 { $first } – { $last }</b>
    Students who practised: { $active } of { $students }. Exercises: { $tries }.
digest-slipping =
    { $count ->
        [0] 🎉 Nobody is slipping.
       *[other] <b>Slipping: { $count }</b>
    }
digest-away = last practice { $last }
digest-never = has not practised yet
digest-less = study days fell from { $before } to { $now }
digest-more = And { $count } more. /export marks them all, under Status.

export-sheet = Students
export-done =
    📊 { $count ->
        [one] 1 student
       *[other] { $count } students
    }. This is personal data: keep it safe, and delete it when you are done.
export-too-many = A spreadsheet holds { $most } students at most, and there are more. Each teacher can /export their own.
export-id = Id
export-name = Name
export-classes = Classes
export-joined = Joined
export-last = Last practice
export-xp = XP
export-level = Level
export-streak = Streak
export-best = Best streak
export-days = Days (last 7)
export-tries = Exercises (last 7)
export-share = Right or close
export-guardian = Guardian's consent
export-yes = Yes
export-status = Status
export-banned = Banned
export-blocked = Blocked the bot
export-slipping = Slipping
