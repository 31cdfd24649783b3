# Every key is described in docs/configuration.md.

# Code runs these tools by itself, under every profile. The model never decides whether they run.
triggers:
  dialogue_start: [tutor_state]
  practised: [tutor_record_lesson, homework_check]

# The events that the model voices, in one call, after the card has gone.
narrate:
  - exercise_graded
  - lesson_finished
  - talk_finished
  - move_verdict
  - game_over
  - puzzle_solved
  - supplier_replied
  - negotiation_scored
  - xp_gained
  - level_up
  - badge_earned
  - streak_extended
  - streak_milestone
  - streak_reset
  - freeze_used
  - quest_done
  - streak_status
  - reviews_due

# The toolsets (plugins) that each channel and its model may use. "*" is every other installed plugin.
profiles:
  telegram:
    toolsets: [language, chess, negotiation, gamification, school, archive, "*"]
  api_server:
    toolsets: [chess]
  cron:
    toolsets: [gamification, school, language, chess, negotiation]

# Each runs for each learner at their own local time. Its tool must be in the cron profile.
jobs:
  morning: {tool: morning_push, at: "08:00"}
  evening: {tool: evening_nudge, at: "19:00", late_minutes: 120}
  digest: {tool: weekly_digest, at: "08:30", days: [mon], late_minutes: 720}

model:
  reasoning_effort: none
  max_tokens: 1024
  narration_seconds: 8
  conversation_seconds: 30
  learner_daily_calls: 40
  school_daily_tokens: 20000000
