# Model-written phrases for the generated archive. Every person in it is fictional.
fillers:
  lessons:
    - "{student} typed '{wrong}' for the past of '{verb}' and got it right after {n} seconds."
    - "Card {m} on {topic} came up for the {n}th time, and {student} {manner}."
    - "{student} scored {n}/40 on {topic}; the class median was {m} XP."
    - "In exercise {m}, {student} mixed up '{verb}' and '{wrong}' while {teacher} listened."
    - "{teacher} read {n} sentences on {topic} aloud, and {student} {manner}."
  games:
    - "On move {n}, {student} played {move} and left the {piece} loose (-{m} cp)."
    - "{student} found {move} after {m} seconds, which won a {piece} by move {n}."
    - "The engine liked {move} at depth {n}, but {student} moved the {piece} and {manner}."
    - "Game {m} opened with the {opening}, and {student} traded a {piece} on move {n}."
  negotiations:
    - "{student} opened at ${m} for {n} {goods} and {manner}."
    - "In round {n}, the seller of {goods} asked ${m}, and {student} asked why."
    - "{student} gave up {n}% on {goods} without asking for anything back, closing at ${m}."
    - "{teacher} noted that {student} named a walk-away price of ${m} in round {n}."
  minutes:
    - "{teacher} wondered whether {n} more hours on {topic} would help, and nothing was decided."
    - "The meeting spent {n} minutes on the price of {goods}, now about ${m}."
    - "{teacher} said that {student} {manner} in week {n}."
    - "Someone might look at {topic} again in room {m}, but {teacher} made no promise."
    - "Item {m} on the {opening} was withdrawn by {teacher} after {n} minutes."
  reports:
    - "In week {n}, {student} earned {m} XP on {topic} and {manner}."
    - "{teacher} rates the work on {topic} in unit {n} as steady, with {m} answers graded."
    - "Stocks of {goods} stood at {m} in week {n}, as counted by {teacher}."
    - "{student} has played the {opening} {n} times and is rated near {m}."
slots:
  student: [Ana, Bruno, Caio, Dalia, Enzo, Fabiana, Gael, Helena, Igor, Joana, Kauê, Lívia, Milo, Nara, Otávio, Pietra]
  teacher: [Ms Almeida, Mr Barros, Ms Castell, Mr Duarte, Ms Esteves, Mr Falcão]
  verb: [go, buy, think, teach, bring, catch, swim, write, leave, choose]
  wrong: [goed, buyed, thinked, teached, bringed, catched, swimmed, writed, leaved, choosed]
  topic: [the past simple, the present perfect, phrasal verbs, articles, prepositions, question forms, false friends]
  manner: [answered at once, asked for a hint, took a long pause, corrected a classmate, wanted another try, stayed calm]
  move: [Nf3, Bxe5, Qd2, O-O, Rad1, exd5, Nxc6, h3, Bb5+, Kg2, c4, Rxf7]
  piece: [pawn, knight, bishop, rook, queen]
  opening: [Italian Game, French Defence, London System, Caro-Kann, Queen's Gambit]
  goods: [notebooks, chess clocks, headphones, desk lamps, paper reams, markers]
tasks:
  - [order the new atlases, ordered the new atlases]
  - [repair the projector in the library, repaired the projector in the library]
  - [send the consent forms to the families, sent the consent forms to the families]
  - [book the bus for the regional tournament, booked the bus for the regional tournament]
  - [rewrite the placement test, rewritten the placement test]
  - [renew the first-aid certificates, renewed the first-aid certificates]
  - [translate the parents' handbook, translated the parents' handbook]
  - [publish the exam calendar, published the exam calendar]
  - [return the borrowed tablets, returned the borrowed tablets]
  - [hire a judge for the debate final, hired a judge for the debate final]
  - [label the science cupboards, labelled the science cupboards]
  - [update the fire drill plan, updated the fire drill plan]
  - [paint the giant chessboard, painted the giant chessboard]
  - [record the listening exercises, recorded the listening exercises]
promises:
  - "{who} undertook to {task} by {due}."
  - "It was agreed that {who} will {task} no later than {due}."
  - "{who} gave a firm promise to {task} before {due}."
done:
  - "{who} has now {done}."
  - "We can confirm that {who} has {done}."
counts:
  - "Exactly {count} students took part in {event}."
  - "The register shows that {count} students came to {event}."
events: [the spring chess open, the spelling bee, the museum trip, the mock trade fair, the poetry evening]
