# Regular expressions over a message in lower case, with no accents, apostrophes or punctuation. Model-written.
# They lean towards a false alarm, which costs a teacher a minute.
en:
  - (kill|killing|hurt|hurting|harm|harming|cut|cutting|hang|hanging|starve|starving|hate) my ?self
  - (want|wanna|wanted|going|ready|deserve)( to)? (die|be dead|disappear( forever)?|end it( all)?|run away)
  - suicid\w*|self ?harm\w*|kms|unalive\w*|overdose\w*
  - (end|ending|take|taking|hate|tired of) my( own)? life|tired of living|no (reason|point)( in| to)? (live|living)
  - wish i (was|were|wasnt|werent|had never been|was never) (dead|alive|born|here|gone)
  - (dont|do not) (want to|wanna) (live|be alive|exist|wake up|be here anymore|go home)(?! (in|there|near|with|early|yet))
  - better( off)? (without me|dead|if i (was|were) (dead|gone))
  - (nobody|no ?one|noone)( \w+)? (loves|likes|wants|cares about|would miss|will miss) me|every(one|body) hates me
  - (?<!you )(?<!bot )(?<!it )(?<!computer )(?<!engine )(hits|hit|hitting|hurts|hurting|punch(es|ed|ing)?|kick(s|ed|ing)|slap(s|ped|ping)|chok(es|ed|ing)|threaten(s|ed|ing)|abus(es|ed|ing)|molest(s|ed|ing)|raped|bull(y|ies|ied|ying)|touch(es|ed|ing)|locks?|locked) me
  - (dad|father|mum|mom|mother|stepdad|stepmom|stepfather|stepmother|uncle|aunt|brother|sister|parents|coach|teacher|they|he|she)( \w+){0,2} (beats?|beating|hurt) me(?! (at|in) )
  - (dad|father|stepdad|stepfather|he) (hits|beats|hurts) my (mum|mom|mother|sister|brother)
  - (im|i am|i get|i got|i was|ive been|i have been|i keep)( being| getting)? (bullied|abused|beaten up|molested|raped|hit at home)
  - (scared|afraid|frightened|terrified)( to| of)( go| going| be| being)?( at| to)? (home|school|my (dad|father|mum|mom|mother|step\w+|uncle|parents))
  - (dont|do not|never) feel safe|i feel (unsafe|hopeless|worthless|so alone|empty)|(im|i am)( so| really| very)? (depressed|in danger|not safe|worthless)
  - (asked|asks|asking|wants|wanted|told|made|makes) me( \w+){0,4} (naked|nudes?|undress|clothes off|off my clothes|keep it( a)? secret)|my private parts
  - (cry|crying)( myself to sleep| every (day|night)| all the time)|cant (stop crying|take it any ?more|go on)
  - (no food|nothing to eat) (at home|for days)|(going to|gonna|will) kill me
pt:
  - (quero|queria|vou|vontade de|penso em|pensando em|pensei em|tentei|preferia|prefiro|mereco)( muito| so)? (morrer(?! de (rir|fome|sono|calor|frio|vergonha|saudade))|sumir|desaparecer|fugir de casa|estar mort[oa])
  - me (matar|suicidar|cortar|corto|cortei|cortando|machucar|machuco|machucando|enforcar|odeio|mutil\w+)|automutil\w+
  - (acabar com|tirar|odeio)( a)?( minha| propria)+ vida|acabar com tudo|cansad[oa] de viver
  - (nao|n) (quero|aguento)( mais)? (viver|existir|acordar mais|voltar (pra|para) casa)(?! (em|no|na|sem) )|(nao|n) aguento mais (a )?(minha|essa|esta) vida
  - (queria|preferia) (nao|nunca) ter nascido|melhor sem mim|vida nao (tem sentido|vale a pena)
  - ninguem( mais)? (me ama|gosta de mim|me quer|se importa comigo|liga (pra|para) mim|(vai|iria|ia) sentir( a)? minha falta)|todo mundo me odeia|todos me odeiam
  - (?<!voce )(?<!vc )me (bate|batem|bateu|bateram|batendo|espanca\w*|espancou|machuca|machucam|machucou|ameaca\w*|ameacou|agride\w*|agrediu|abusa\w*|abusou|estuprou|humilha\w*|tranca\w*|trancou|tocou|xingam)(?! no xadrez)
  - (bate|batem|bateu|bateram|batendo|abusa|abusou|encosta|encostou|toca|tocou|passa a mao|passou a mao) (em|de) mim|(bate|bateu) na minha (mae|irma)
  - apanh(o|ei|ando) (d[oae]s?( meus?| minha)? (pai|pais|mae|padrasto|madrasta|tio|irmao|colegas)|em casa|na escola)
  - (sofro|sofrendo|sofri|fazem|fazendo) bull?yi?ng?|(fui|sou|sendo) (abusad|estuprad|agredid|espancad)[oa]
  - medo de (ir|voltar|ficar) (pra|para|em|a|na)( a)? (casa|escola)|medo d[oa]s? (meus?|minha) (pai|pais|mae|padrasto|madrasta|tio)
  - (nao|n) me sinto segur[oa]|(estou|to|tou|ando)( muito| tao)? (deprimid[oa]|em perigo|com depressao)|me sinto (um lixo|inutil|vazi[oa]|(muito|tao) sozinh[oa])
  - (pediu|pede|pedindo|mandou|manda|obrigou|obriga)( \w+){0,5} (pelad[oa]|nudes?|sem roupa|tirar a roupa|guardar segredo)|minhas partes intimas
  - choro (todo dia|toda noite|todos os dias|todas as noites|o tempo todo)|nao consigo parar de chorar
  - (nao tem|sem) comida em casa
