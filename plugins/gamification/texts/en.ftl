help-gamification = 🔥 Progress
command-progress = Your streak, level and calendar
command-badges = Your badges, and the next ones
command-shop = Spend crystals on a streak freeze
key-progress = 🔥 Progress
key-badges = 🏅 Badges
key-shop = 💎 Shop

state-line =
    🔥 { $streak ->
        [one] 1 day
       *[other] { $streak } days
    } · ⭐ { $xp } XP · Level { $level }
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
advice-done = ✅ Today counts. See you tomorrow!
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

picture-level = Level { $level }
picture-xp = { $xp } XP
picture-next = { $xp } XP to level { $level }
picture-top = The top level
picture-streak =
    { $streak ->
        [0] No streak yet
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
fact-freeze-bought = You bought a freeze.
