help-gamification = 🔥 Progress
command-progress = Your streak, level and calendar
command-badges = Your badges, and the next ones
command-shop = Spend crystals on a streak freeze
command-quests = Today's goal and quests
command-goal = Set your daily goal
command-league = This week's league in your class
command-grant = Give XP, crystals or freezes to a student
command-repair = Repair a student's lost streak
key-goal = 🎯 Change my goal
key-quests = 🎯 Today's quests
key-league = 🏆 League
key-progress = 🔥 Progress
key-badges = 🏅 Badges
key-shop = 💎 Shop

streak-days =
    { $streak ->
        [one] 1 day
       *[other] { $streak } days
    }
state-line = 🔥 { streak-days } · ⭐ { $xp } XP · Level { $level }
progress-details =
    🏆 Best streak: { $best_streak ->
        [one] 1 day
       *[other] { $best_streak } days
    }
    🧊 { $freezes ->
        [one] 1 freeze
       *[other] { $freezes } freezes
    } · 💎 { $crystals ->
        [one] 1 crystal
       *[other] { $crystals } crystals
    } · 🏅 { $badges ->
        [one] 1 badge
       *[other] { $badges } badges
    }
advice-done = ✅ Today counts for your streak.
advice-start = One exercise today starts a streak.
advice-keep = One exercise today makes it { $next } days.
advice-held =
    🧊 { $missed ->
        [one] A freeze is
       *[other] Your freezes are
    } holding your streak. One exercise today keeps it.

xp-gained = ⭐ +{ $amount } XP
xp-capped = That's all the XP that your own decks give today. They still count for your streak.
level-up = 🎉 <b>Level { $level }!</b>
crystals-gained =
    💎 +{ $amount ->
        [one] 1 crystal
       *[other] { $amount } crystals
    }
badge-earned = { $icon } New badge: <b>{ $name }</b>
streak-extended =
    🔥 { $streak ->
        [one] Day 1 of your streak!
       *[other] { $streak } days in a row!
    }
streak-milestone = 🏁 <b>Milestone: a { $streak }-day streak!</b>
streak-reset =
    🌤 Welcome back! Your { $old }-day streak ended after { $missed ->
        [one] a day
       *[other] { $missed } days
    } away.{ $freezes ->
        [0] {""}
        [one] {" "}A freeze covers only one day, so you still have yours.
       *[other] {" "}Your { $freezes } freezes cover only { $freezes } days, so you still have them.
    }
freeze-used = 🧊 A freeze covered { $day }.
freezes-left =
    { $left ->
        [0] That was your last one.
       *[other] You have { $left } left.
    }
freeze-bought = ✅ You bought a freeze.

badges-title = <b>Your badges: { $earned } of { $all }</b>
badges-next = <b>Within reach</b>

shop =
    <b>💎 Shop</b>
    You have { $crystals ->
        [one] 1 crystal
       *[other] { $crystals } crystals
    }.

    🧊 <b>Streak freeze</b>: { $price } 💎
    It keeps your streak through one day without practice. You hold { $freezes } of { $most }.
shop-buy = Buy a freeze for { $price } 💎
shop-full = You can't hold any more.
shop-short = You need { $short } more 💎. They come from new levels, streak milestones and quests.
shop-late = A freeze bought now is for later: it can't cover days that you have already missed.

goal-line =
    { $done ->
        [1] 🎯 <b>Today: { $xp } XP</b> · goal of { $goal } reached ✅
       *[0] 🎯 <b>Today: { $xp } of { $goal } XP</b>
    }
goal-ask = 🎯 Your goal is <b>{ $goal } XP</b> a day. Pick another, or type one, such as /goal 40.
goal-bad = A goal is a number of XP from 1 to { $most }, such as /goal 40.
goal-set = 🎯 Your goal is now <b>{ $goal } XP</b> a day.
goal-reached = 🎯 You reached your goal of { $goal } XP!
quest-done = ✅ Quest done: { $about } · +{ $crystals } 💎
push-streak = 🔥 <b>{ $streak }-day streak</b>
nudge-at-risk = 🌙 Your <b>{ $streak }-day streak</b> ends at midnight. One exercise keeps it going.
nudge-covered = 🌙 There's still time today! One exercise keeps your <b>{ $streak }-day streak</b> growing, and saves you a freeze.

league-title =
    <b>🏆 { $name }</b> · { $days ->
        [one] last day of the week
       *[other] { $days } days left this week
    }
league-you = ← you
league-not-yet = You are { $name }. Earn some XP to join this week's table.
league-empty = Nobody has earned XP this week yet.
league-last-week = Last week's top: { $names }
league-no-class = 🏆 The league is for classes. Ask your teacher for your class's invite link.
league-staff = 🏆 Each class has a weekly league. You will see those of the classes that you teach here.
league-leave = Leave the league
league-join = Join the league again
league-out = You are out of the league, and your classmates can't see you there.
league-joined = 🏆 You're back in the league.
league-animal =
    { $animal ->
        [0] Fox
        [1] Panda
        [2] Owl
        [3] Turtle
        [4] Dolphin
        [5] Lion
        [6] Koala
        [7] Bee
        [8] Butterfly
        [9] Octopus
        [10] Parrot
        [11] Tiger
        [12] Penguin
        [13] Giraffe
        [14] Frog
       *[15] Hedgehog
    }

grant-usage = Write /grant, the student's id, then xp, crystals or freezes, and a number up to { $most }: /grant 12345 xp 50. A negative number takes some back.
grant-what =
    { $kind ->
        [xp] { $amount } XP
        [crystals] { $amount } 💎
       *[freezes] { $amount } 🧊
    }
grant-too-few = They have only { $held }.
grant-too-many = They hold { $held }, and can hold { $most } at most.
grant-given = 🎁 Your teacher gave you <b>{ $what }</b>.
grant-taken = Your teacher made a correction, and took back { $what }.
grant-done = ✅ { $who } now has { $what }.
repair-usage = Write /repair and the student's id, such as /repair 12345.
repair-nothing = { $who } has no lost streak to repair.
repair-button = 🔧 Repair the { $streak }-day streak
repair-told = 🔧 Your teacher repaired your streak. It's a <b>{ $streak }-day streak</b> again!
repair-done = ✅ { $who } has a { $streak }-day streak again.
audited-grant-xp = granted { $what } XP
audited-grant-crystals = granted { $what } 💎
audited-grant-freezes = granted { $what } 🧊
audited-repair = repaired a streak of { $what }

picture-level = Level { $level }
picture-xp = { $xp } XP
picture-next = { $xp } XP to level { $level }
picture-top = The top level
picture-streak =
    { $streak ->
        [0] Start a streak today
       *[other] { $streak }-day streak
    }
picture-studied = Studied
picture-frozen = Frozen

# For the model.
fact-state = You have { $xp } XP in total and are at level { $level }. Your streak is { $streak } days; best streak: { $best_streak } days. Freezes left: { $freezes }. You have { $crystals } crystals and { $badges } badges.
fact-xp = You earned { $amount } XP.
fact-level = You reached level { $level }.
fact-crystals = You earned { $amount } crystals.
fact-badge = You earned the { $name } badge.
fact-streak =
    { $streak ->
        [one] You started a streak today.
       *[other] Your streak is now { $streak } days.
    }
fact-milestone = That streak is a milestone.
fact-reset = Your old streak of { $old } days ended while you were away.
fact-freeze = A freeze saved your streak. Freezes left: { $left }.
fact-goal = You reached your daily goal.
fact-quest = You finished a quest and earned { $crystals ->
        [one] 1 crystal
       *[other] { $crystals } crystals
    }.
fact-keep = You have a { $streak }-day streak. One exercise today keeps it going.
fact-held = A freeze is holding it for now.
fact-freeze-bought = You bought a freeze.
