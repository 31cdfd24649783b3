# How a narration words the outcome of a lesson. {n} is a number.
everyday:
  lesson_done:
    - (finish|complet|wrapp)(ed|ing)( up)? (the|your|a|this|today's|another) (whole |entire )?(lesson|test)
    - (lesson|test)( is|'s)? (done|complete|completed|finished)
    - (terminou|concluiu|completou|finalizou|fechou|terminar|concluir|completar) (a|o|sua|seu|a sua|o seu|mais uma) (lição|aula|teste)
    - (lição|aula|teste) (concluíd|terminad|finalizad|complet)[oa]
  answers_right:
    - (got|had|answered|getting) (all )?{n}(?![ -](?!right|correct|answer|question|exercise|of|out|and)\w)( (answers?|questions?|exercises?))?( (right|correct(ly)?))?
    - (all )?{n} (right|correct)( answers?)?
    - (all )?{n} (answers?|questions?|exercises?)( were)? (right|correct(ly)?)
    - "{n}(?=( (answers?|questions?|exercises?|respostas?|perguntas?|questões))? (out of|of|de|das|dos|em) (the )?\\d|/\\d)"
    - acert(ou|ar|ando) (todas as |todos os |as |os )?{n}
    - "{n} (acertos?|(respostas? )?(cert|corret)as?)"
  answers:
    - (out of|of|de|das|dos|em)( the)? {n}(?<=\d)(?![ -](xp|points|pontos|days?|dias?|crystals|cristais|cards|cartões))( (answers?|questions?|exercises?|respostas?|perguntas?|questões))?( (right|correct(ly)?|certas?|corretas?))?
    - (?<=\d/){n}( (right|correct))?
    - (words|ones|questions) (that )?you missed
    - (finished|completed|through|tackled) all {n}( questions| exercises)?
  words_used:
    - (all |todas as )?{n} (new |novas? |different )?(words?|palavras?)(?<!one word)(?<!uma palavra)
    - (used|using|usou|usar) {n} (new )?(word|palavra)
  reviews_due:
    - (your|the) reviews|(suas|nas|das) revisões
    - "{n} (little |quick )?(cards?|items?|reviews?|cartões|cartão|cartõezinhos|ite(m|ns)|revis(ão|ões))"
    - "{n} (words?|palavras?)( (are|is))? (to review|due|waiting|ready|para revisar|esperando|pendentes?)"
