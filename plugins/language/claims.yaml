# How a narration words the outcome of a lesson. {n} is a number.
narration:
  lesson_done:
    - (finish|complet)(ed|ing) (the|your|a|this|today's|another) (whole )?(lesson|test)
    - (lesson|test) (is )?(done|complete|finished)
    - (terminou|concluiu|completou|terminar|concluir|completar) (a|o|sua|seu|a sua|o seu|mais uma) (lição|aula|teste)
    - (lição|aula|teste) (concluíd|terminad|complet)[oa]
  answers_right:
    - (got|had|answered|getting) (all )?{n}( (answers?|questions?|exercises?))?( (right|correct(ly)?))?
    - "{n} (right|correct)( answers?)?"
    - "{n} (answers?|questions?|exercises?) (right|correct(ly)?)"
    - "{n}(?= (out of|of|de) \\d)"
    - acert(ou|ar) (todas as |todos os |as |os )?{n}
    - "{n} (acertos?|respostas? (cert|corret)as?)"
  answers:
    - (?<=\d )(out of|of|de) {n}( (answers?|questions?|exercises?|respostas?))?( (right|correct(ly)?|certas?|corretas?))?
  words_used:
    - (used|using|usou|usar) (all |todas as |as )?{n}( (new |novas? )?(words?|palavras?))
  reviews_due:
    - "{n} (cards?|words?|items?|reviews?)( (are|is))? (to review|due|waiting|ready)"
    - "{n} (cartões|cartão|palavras?|ite(m|ns)|revis(ão|ões)) (para revisar|esperando|pendentes?)"
