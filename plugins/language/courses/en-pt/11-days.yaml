level: A1
title:
  en: Days and time
  pt: Dias e horas
note:
  pt: 'Os dias da semana levam maiúscula. Use "on" com dias (on Monday) e "at" com horas (at seven o''clock). As horas começam com "It is".'
  en: 'Weekdays are numbered: Monday is "segunda-feira", the second day, and "-feira" is often dropped. Time is plural from two o''clock on: "É uma hora", "São três horas".'
scene:
  en: Planning the class party
  pt: Planejando a festa da turma
talk: |
  Let's plan a class party! What day is good? = Vamos planejar a festa da turma! Que dia é bom?
  What time does the party start? = A que horas a festa começa?
  What day is it today? = Que dia é hoje?
  What is your favorite day of the week? = Qual é o seu dia favorito da semana?
items: |
  day = dia
  today = hoje
  Monday = segunda-feira | segunda
  Today *is* Monday. | It is Monday today. = Hoje é {segunda-feira/segunda}.
  Tuesday = terça-feira | terça
  Wednesday = quarta-feira | quarta
  Thursday = quinta-feira | quinta
    pt: Cuidado para não trocar "Thursday" (quinta) por "Tuesday" (terça).
    en: "Quinta" means fifth, counting from Sunday.
  Friday = sexta-feira | sexta
  tomorrow = amanhã
  *Tomorrow* is Friday. | It is Friday tomorrow. = Amanhã é {sexta-feira/sexta}.
  Saturday = sábado
  Sunday = domingo
  week = semana
  The party is *on* Saturday. | The party is Saturday. = A festa é (no) sábado. | A festa {vai ser/será} [no] sábado.
  {A/One} week has {seven/7} *days*. | There are {seven/7} days in a week. = {Uma/A} semana tem {sete/7} dias.
  morning = manhã
  afternoon = (a) tarde
  night | evening = noite
  What *time* is it? | What is the time? = Que horas são?
  It is {three/3} *o'clock*. | It is {three/3}. = São {três/3} (horas).
  month = mês
  year = ano
  weekend = fim de semana | final de semana
  The {class/lesson} {starts/begins} *at* {eight/8} [o'clock]. | Class {starts/begins} at {eight/8} [o'clock]. = A aula começa às {oito/8} [horas].
  *When* is your birthday? = Quando é (o) {seu/teu} aniversário? | Quando você faz aniversário?
  My birthday is *in* May. = [O] meu aniversário é em maio. | [Eu] faço aniversário em maio.
  now = agora
  What *day* is (it) today? | What day is it? = Que dia é hoje?
