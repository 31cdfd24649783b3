# Override any of these under `plugins: gamification:` in config.yaml. An edit never takes back what was earned.

levels: [0, 100, 250, 500, 1000, 1750, 2750, 4000, 5750, 8000]
level_crystals: 10

# Days of streak: crystals.
milestones: {3: 5, 7: 10, 14: 15, 30: 30, 60: 40, 100: 60, 180: 80, 365: 150}

freezes: {start: 1, most: 2, price: 30}

# For a right answer; a close one gets half. The first tag that a piece of work carries sets another amount.
xp: 10
xp_by_tag: {negotiation: 60, chess-game: 20, chess-move: 2}
daily_xp_by_tag: {private: 50, chess-move: 60}

# XP a day, until the learner sets their own with /goal.
goal: 30

# A day has one quest from each group. One with a subject is only for learners who have earned XP in it.
quests:
  try_5:
    about: {en: Do 5 exercises, pt: Faça 5 exercícios}
    group: effort
    measure: tries
    at: 5
    crystals: 1
  try_10:
    about: {en: Do 10 exercises, pt: Faça 10 exercícios}
    group: effort
    measure: tries
    at: 10
    crystals: 2
  try_15:
    about: {en: Do 15 exercises, pt: Faça 15 exercícios}
    group: effort
    measure: tries
    at: 15
    crystals: 3
  run_3:
    about: {en: Get 3 right in a row, pt: Acerte 3 seguidas}
    group: care
    measure: run
    at: 3
    crystals: 1
  run_5:
    about: {en: Get 5 right in a row, pt: Acerte 5 seguidas}
    group: care
    measure: run
    at: 5
    crystals: 2
  run_8:
    about: {en: Get 8 right in a row, pt: Acerte 8 seguidas}
    group: care
    measure: run
    at: 8
    crystals: 3
  xp_60:
    about: {en: Earn 60 XP, pt: Ganhe 60 XP}
    group: subject
    measure: xp
    at: 60
    crystals: 2
  typed_5:
    about: {en: Type 5 good answers, pt: Digite 5 boas respostas}
    group: subject
    measure: "#typed"
    at: 5
    crystals: 2
    subject: language
  puzzles_3:
    about: {en: Solve 3 chess puzzles, pt: Resolva 3 problemas de xadrez}
    group: subject
    measure: "#puzzle"
    at: 3
    crystals: 2
    subject: chess
  deal:
    about: {en: Score 20 or more in a negotiation, pt: Tire 20 ou mais em uma negociação}
    group: subject
    measure: "#negotiation"
    at: 1
    crystals: 3
    subject: negotiation

badges:
  first_steps:
    icon: 🌱
    name: {en: First Steps, pt: Primeiros Passos}
    about: {en: Earn your first XP, pt: Ganhe o seu primeiro XP}
    measure: xp
    at: 1
  warming_up:
    icon: 🔥
    name: {en: Warming Up, pt: Aquecendo}
    about: {en: Reach a 3-day streak, pt: Chegue a 3 dias de sequência}
    measure: best_streak
    at: 3
  full_week:
    icon: 📅
    name: {en: Full Week, pt: Semana Cheia}
    about: {en: Reach a 7-day streak, pt: Chegue a 7 dias de sequência}
    measure: best_streak
    at: 7
  full_moon:
    icon: 🌕
    name: {en: Full Moon, pt: Lua Cheia}
    about: {en: Reach a 30-day streak, pt: Chegue a 30 dias de sequência}
    measure: best_streak
    at: 30
  centurion:
    icon: 💯
    name: {en: Centurion, pt: Centurião}
    about: {en: Reach a 100-day streak, pt: Chegue a 100 dias de sequência}
    measure: best_streak
    at: 100
  round_the_sun:
    icon: ☀️
    name: {en: Round the Sun, pt: Volta ao Sol}
    about: {en: Reach a 365-day streak, pt: Chegue a 365 dias de sequência}
    measure: best_streak
    at: 365
  familiar_face:
    icon: 🎒
    name: {en: Familiar Face, pt: Da Casa}
    about: {en: Study on 20 different days, pt: Estude em 20 dias diferentes}
    measure: days
    at: 20
  saved_by_the_ice:
    icon: 🐧
    name: {en: Saved by the Ice, pt: Salvo pelo Gelo}
    about: {en: Come back after a frozen day, pt: Volte depois de um dia congelado}
    measure: freezes_used
    at: 1
  climber:
    icon: 🧗
    name: {en: Climber, pt: Alpinista}
    about: {en: Reach level 5, pt: Chegue ao nível 5}
    measure: level
    at: 5
  summit:
    icon: 🏔
    name: {en: The Summit, pt: O Cume}
    about: {en: Reach level 10, pt: Chegue ao nível 10}
    measure: level
    at: 10
  explorer:
    icon: 🧭
    name: {en: Explorer, pt: Explorador}
    about: {en: Earn XP in 2 subjects, pt: Ganhe XP em 2 matérias}
    measure: subjects
    at: 2
  word_collector:
    icon: 📚
    name: {en: Word Collector, pt: Caça-Palavras}
    about: {en: Get 50 language answers right, pt: Acerte 50 respostas de idiomas}
    measure: "#language"
    at: 50
  bookworm:
    icon: 🐛
    name: {en: Bookworm, pt: Rato de Biblioteca}
    about: {en: Get 500 language answers right, pt: Acerte 500 respostas de idiomas}
    measure: "#language"
    at: 500
  quick_fingers:
    icon: ⌨️
    name: {en: Quick Fingers, pt: Dedos Ligeiros}
    about: {en: Type 25 good answers, pt: Digite 25 boas respostas}
    measure: "#typed"
    at: 25
  wordsmith:
    icon: 🖋
    name: {en: Wordsmith, pt: Mestre das Letras}
    about: {en: Type 250 good answers, pt: Digite 250 boas respostas}
    measure: "#typed"
    at: 250
  puzzler:
    icon: 🧩
    name: {en: Puzzler, pt: Quebra-Cabeça}
    about: {en: Solve 25 chess puzzles, pt: Resolva 25 problemas de xadrez}
    measure: "#puzzle"
    at: 25
  victor:
    icon: ♟
    name: {en: Taste of Victory, pt: Gosto de Vitória}
    about: {en: Win a game of chess, pt: Vença uma partida de xadrez}
    measure: "#chess-win"
    at: 1
  dragon_tamer:
    icon: 🐉
    name: {en: Dragon Tamer, pt: Domador de Dragões}
    about: {en: Win at chess on the fourth level, pt: Vença no xadrez na quarta dificuldade}
    measure: "#chess-level-4"
    at: 1
  mender:
    icon: 🔧
    name: {en: Mender, pt: Oficina}
    about: {en: Mend 5 of your own chess mistakes, pt: Conserte 5 erros seus no xadrez}
    measure: "#own-mistake"
    at: 5
  deal_maker:
    icon: 🤝
    name: {en: Deal Maker, pt: Bom Negócio}
    about: {en: Close a deal that beats your alternative, pt: Feche um acordo melhor que a sua alternativa}
    measure: "#good-deal"
    at: 1
  sharp_eye:
    icon: 🔍
    name: {en: Sharp Eye, pt: Olho Vivo}
    about: {en: Call a supplier's bluff, pt: Desmascare o blefe de um fornecedor}
    measure: "#bluff-called"
    at: 1
  negotiator:
    icon: 🎩
    name: {en: Master Negotiator, pt: Mestre da Negociação}
    about: {en: Score 36 in a negotiation, pt: Tire 36 em uma negociação}
    measure: "#master-negotiator"
    at: 1
