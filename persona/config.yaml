# Every key is described in docs/configuration.md.

# Code runs these tools by itself, under every profile. The model never decides whether they run.
triggers:
  dialogue_start: [tutor_state]
  practised: [tutor_record_lesson]

# The events that the model voices, in one call, after the card has gone.
narrate:
  - exercise_graded
  - lesson_finished
  - talk_finished
  - supplier_replied
  - negotiation_scored
  - xp_gained
  - level_up
  - badge_earned
  - streak_extended
  - streak_milestone
  - streak_reset
  - freeze_used

# The toolsets (plugins) that each channel and its model may use. "*" is every other installed plugin.
profiles:
  telegram:
    toolsets: [language, negotiation, gamification, archive, "*"]
  api_server:
    toolsets: []
  cron:
    toolsets: [gamification, language, negotiation]

model:
  reasoning_effort: none
  max_tokens: 1024
  narration_seconds: 8
  conversation_seconds: 30
  learner_daily_calls: 40
  school_daily_tokens: 20000000
