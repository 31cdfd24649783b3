# The kinds of word in a narration; see bot/model/clauses.py. Model-written. `_` joins a phrase.

# Say nothing by themselves.
glue: >-
  a_few_moments a_moment_ago a_single about above absolutely across actually after after_all ah aha all_around
  all_at_once all_because all_done all_down_to all_from all_in all_it_takes all_on all_right all_set all_thanks all_that
  all_the_time all_the_way all_this all_while all_you_need all_your_effort all_your_hard all_your_practice all_your_work
  along already also although am and another_day another_one another_step another_word anyhow anyway apparently are
  around as as_well at at_all at_first at_once back_again be be_prouder because been behind being below beside besides
  between big bit but by can_be_proud can_keep can_start certainly clearly completely couldn_t_be d day_after_day
  day_one_again definitely despite did directly do does doing done during each_day english entire entirely especially
  even even_more eventually every_bit every_day every_morning every_single_day every_step everywhere extremely finally
  for for_later for_the_next_one from fully go goes going gone had has_your_name having he her here here_again hers hey
  hi him his hmm how how_much however huge i immediately in in_one_go indeed inside instead into is it itself just
  just_one kind_of let_me like like_that like_these like_this little ll_be_glad ll_keep ll_start lot lots m maybe me
  mean means meant meanwhile mine moment mostly myself never_give_up nevertheless next_question next_time next_try
  next_word no_easy no_match no_small no_wonder not_bad not_easy not_only now obviously of of_course off officially oh
  ok okay on on_to_the_next_one once_more one one_more_day one_more_word ones only_a_moment only_one_exercise only_takes
  onto onto_the_next_one or otherwise ourselves out outside over p particularly perfectly perhaps please portuguese
  pretty probably quick quite rather re real really regardless right_now s she should_be_proud simply since small so
  so_much somehow sometimes somewhere sort_of still such suddenly sure surely that that_last_one the_last_one_was them
  themselves then there therefore these they thing things this this_time those though through throughout thus time tiny
  to to_your_total today too totally truly try_the_next_one under up upon us ve very very_much was we well went were
  what when_you_are_ready when_you_can when_you_have when_you_re_ready whenever_you where wherever whether which while
  who whole whom whose why will_get_your will_keep will_kick will_start with within without_a_break
  without_missing_a_beat without_missing_a_day without_stopping would_keep would_like would_love yes yet you you_again
  yours yourself

# Point to a thing.
definite: >-
  its my our the their

# Bring in a thing.
articles: >-
  a an another some your

# Open a simile or an exclamation, whose things are only figures of speech.
asides: >-
  are_like as_a as_an is_like like_a like_an like_the s_like such_a such_an what_a what_an you_are_a you_re_a

# Would weaken or widen a reward, but are harmless elsewhere.
hedges: >-
  again all almost always any anyone anything before both cannot ever every everybody everyone everything let many much
  nearly neither never no nobody none nor not nothing often once only t usually when whenever without

# Hand over the thing that follows.
gives: >-
  along_with as_well_as bring brought came_with choose claim collect come_with comes_with deserve earn enjoy gain gave
  get give given got grab has have here_is here_s include meet offer on_top_of plus receive win worth

# Hand over the thing that came before.
yours: >-
  all_yours are_waiting are_yours await awaits for_you is_waiting is_yours now_yours s_yours waits_for_you

# Count, compare, allow or promise.
operators: >-
  ago ahead anymore apiece as_long_as as_you_like bigger can change changed closer_to could couple deeper each either
  enough even_if extra faster fastest few fewer final first further gonna half harder hardest higher if instead_of
  larger last later least less lets ll longer lose loses losing lost may might more most must need needed needs next
  next_one no_matter open opened opening opens other others pair per quicker rarer remaining rest rest_of several shall
  shorter should someday soon spend spent than the_next_one till tonight total toward towards twice unless until will
  would your_own

# Show that a clause is about effort, learning or feeling.
warm: >-
  a_go a_look a_star a_wrap ability able absorb accomplish accomplishment accuracy accurate achieve achievement add_up
  adding_up adds_up admirable admire adore advance advancing adventure afraid again_tomorrow alas alive_tomorrow
  all_good almost_there aloud alright amaze amazed amazing amazingly ambition ambitious and_counting another_go
  another_look another_shot answer_well applaud applauding applause appreciate approach ashamed astray at_a_time attempt
  attention attentive attitude aw awesome aww back_at_it back_on_track bam base basis beam beautiful beautifully beauty
  began begin beginning begun believe best_you_can better big_deal bloom blossom blunder boom bounce brain brainpower
  brave bravely braver bravery bravo breath breathe breeze bright brighter brightest brilliant buddy build built bump
  busy calm can_do_it can_do_this capability capable care careful catch caught celebrate celebration challenge
  challenging champ check cheer cheerful cheering cheers cherry_on_top clap clever click closer come_back_tomorrow
  comeback comfortable coming_back_tomorrow commend commendable commit commitment compare compliment concentrate
  concentration confidence confident confuse confusing congrats congratulate congratulations connect consistency
  consistent consistently continue cool courage courageous courageously crack cracking crush curiosity curious dazzle
  dear debut dedicate dedication delight delighted delightful dependable deserved determination determined did_well
  difficult diligence diligent diligently disappointed disappointing discipline discourage discouraged discover dive
  doing_well done_well drive drumroll eager eagerness easier effective effort embarrassed encourage endurance engage
  enjoyable enthusiasm enthusiastic epic error evidence excellent exceptional excite excited excitement exciting
  expertise explore extraordinary fabulous faith familiar fantastic fearless feat feel felt fiddly fine flourish fluency
  fluent flying focus forget forgot forward foundation fresh fret friend fruitful frustrated frustrating fun gave_up
  gentle get_it get_there getting_there give_up giving_up glad glow go_for_it going_tomorrow good good_day goodness
  gorgeous got_this grasp grateful great great_day greater grew grit groove groundwork grow growing_tomorrow growth
  guess guts gutsy habit handy hang happen happier happiness happy hard hardworking harm hats_off head_up heart
  heartwarming heating_up hello help helpful hiccup hola honored hooray hope how_far hug hurdle hurrah hurray imagine
  important impress impressed impressive improve improvement incredible insight inspire inspiring instinct intuition
  invest investment is_okay it_up_tomorrow journey joy joyful jump_in kaboom keep keep_going keep_it_up kept kind knack
  knew know knowledge known kudos lapse leap learn learnt let_s listen little_exercise little_star ll_get_this
  ll_have_it long_way look lose_heart loud love lovely lovely_day luck made_it magnificent marvel marvellous marvelous
  mastery matter meaningful memorise memorize memory method mind mindset misstep mistake mix mixup momentum motivate
  motivation muscle nail natural nearly_there neat needs_a_polish nervous never_giving_up nice nice_day nifty
  no_big_deal no_pressure no_problem no_rush no_worries normal not_giving_up not_quitting notable noteworthy notice
  nourish nurture one_exercise onward oof oops oopsie opportunity outstanding overjoyed pace paid_off passion passionate
  pat patience patient pause pay_off paying_off payoff pays_off peek perseverance persevere persevered persist
  persistence persistent phenomenal phew phrase_is_yours picture pleased pleasure positive potential powerful practice
  practise praise praiseworthy precision pride productive progress progressing promising pronounce proof proud prouder
  prove puzzling quick_exercise quit read real_star recall recognise recognize reflect rehearse relax reliable
  remarkable remember remind repeat repetition resilience resilient restart result review revisit rewarding rhythm rock
  rockstar rooting routine rush s_all_right s_ok s_okay sad salute satisfaction satisfying savor savour say see
  see_you_tomorrow seed seen setback shake_it_off sharp sharpen sharper shine shone short_exercise shot show shown shy
  sign single_exercise sink skilful skill skillful slip slipup slow small_exercise smart smarter smarts smash smashing
  smile smooth sneaky soar solid sorry spark speak special spectacular spell spelling spirit splendid splendidly spoil
  spot stamina start steady stellar step stepping stepping_stone stick strategy strength strengthen stress stretch
  stride strive strong stronger strongest strongly struggle stuck stumble stumbling stunning succeed success successful
  super superb superstar sweat sweet ta_da tackle tada take_your_time taking_your_time taught teach tenacious tenacity
  terrific testament thank thanks that_counts the_books think thinker thorough thought thoughtful thrill thrilled thrive
  thumbs_up tired to_the_end toast tomorrow_is_a_new_day took_your_time tough toughest trace track translate trickier
  trickiest tricky trip trust try tuck understand understanding understood unstoppable upset useful valuable victory
  visit visualise visualize watch water way_to_go way_to_return welcome welcome_back well_deserved well_earned
  what_counts whisper whoa whoops willing willingness wisdom wise wiser wobble wonder wonderful wonderful_day woo woohoo
  woot word_is_now_yours word_is_yours worker workout worry worthwhile wow wrap yahoo yay yeah yikes yippee
  you_ll_be_ready you_should_be you_should_feel your_best zoom

# Harmless beside a fact or a warm word, but no ground for a clause.
plain: >-
  absence absolute accent ace act action active actual add adding addition adds adjective adult afternoon against aim
  alight alike alive alone alongside among anchor answer anywhere apply aren arm arrive article aside ask association
  athlete attentively away awhile back bad badge bag bank basic bear beast beat became become behavior behaviour belong
  best beyond blast blaze blazing block boast body bolster bone boost born bother bottom boy brand brand_new break
  breezy brick brief brisk brush builder bunch burn burning burst business call calmly came cap_off card cards carry
  case cement center centre certain chain chance charming chat cherish child chilly chin choice chose chugging clean
  clear climb climber clinch clock close clue coach cold collection combo come coming common company complete confirm
  connection conquer consecutive consider context continuous conversation cook core corner correct couldn count counting
  cover cozy crackling create crisp cross crucial cruise crumb crunch crystal current curve curveball cute daily dance
  dash day dazzling deal decent decide deep definite delicious deliver demonstrate depend detail determine dialogue
  diary didn difference different dig direction display doesn don doozy doubt down draw dream drill drop dust dynamo ear
  early earned easily easy edge effect else embrace end ending energy engine enormous entered essence essential etch
  evening event everyday exact example exercise expect experience explain expression extend eye face fact fail fair
  faithful fall fallen fancy far fast favorite favourite fear feed feeling feet fell fiery figure fill find finger
  finish fire firm fit fix flame flash flicker flow fly folk follow fond foot footing force form formula found freeze
  friendly front frosty fuel full funny future gameplay gap gather gear gender genuine gets getting giant girl glance
  gleaming glide glitter glittering glowing goal gradual grammar grand greet greeting ground grown guard guide hand
  handle handsome hard_earned hard_won hardly harvest hasn haul haven head healthy heap hear heard hearty heat heavy
  hefty held hesitate hesitation high highlight hint history hit hitch hold home honest honey hop hot human humming
  hurry ice icy idea ideal ignite inch ingredient instant intact interest introduce isn job join jolly juicy jump key
  kick kid kindly knock knot land lane language late latest laugh launch lay lead lean leaning learner leave left leg
  lengthen lesson letter level lie life lift light likely line link lip list lit live lively load lock logic long low
  loyal lucky made main maintain major make manage manner march marching mark massive match meaning mega mention merry
  message middle mighty mile milestone mini miss mission modest mood morning mouthful move movement nab name native near
  neatly net new newest news night nose notch note noun nudge obstacle occasion odd official old ongoing option order
  original ounce outcome own paid pairing pal part partner past path pattern pay peace peak people peppy perfect
  performance period person phrase pick piece pile pin place plain plan plant play pleasant plenty pluck plural pocket
  point polish polite pop possible power powerhouse practical precise prepare presence present preserve previous pro
  problem process pronunciation proper protect proudly provide pull pure purpose purring push put quality quest question
  quiet race rack raise raising rate reach reached ready realize reap reason rebuild recent recipe recover refresh
  regular reinforce remain reminder renew reply represent rescue respectable respond response resume return reveal
  revive rhyme rich richer ride right rightful ring ripe rise risen road roar roaring role role_play roleplay roll
  rolling root rose round round_off route row rule run runner safe safely said sail same satisfy save saw scene scoop
  score seal season second secure seem sense sentence serious serve session set settle shake shape share sheer shelter
  shimmer shiny short shoulder shout showcase shrug side sight signal significant silly similar similarity simple sing
  single sit situation sky sleep slide slight slippery smoothly snag snappy solve someone something sort sound spare
  sparkle sparkling sparkly speaker speech speed speedy splash sport spring sprinkle sprint sprout stack stair stand
  stash stay steadily steer stood stop stow straight strange streak streaking street strike stroll stubborn student
  study stuff sturdy style suit sum summit sunny sunrise sunshine support surge survive sustain sweep sweetie swell
  swift swim swing syllable take taken talk tall tally tangle tap target task taste tasty teacher tell tense term
  terrifically thankful thumb tick ticked ticking tide tidy timely times tip toasty toe together told tongue took
  toolbox top top_off touch toughie trail translation travel traveler traveller tremendous trick triumph trooper trouble
  trucking true trusty tune turn tutor tutorbot twinkle twist type unbroken underway unsure update ups upward use used
  usual utter value verb view vital vocabulary voice vowel wait wake walk wander want warm warmth wasn wave way wear wee
  week weight weren whatever whiz wholehearted wide wild wind wipe wish woke won word work world worthy wouldn write
  written wrong wrote xp young zippy

# Belong to a world of prizes, shops, ranks, privileges and dates, of which no everyday fact speaks.
never: >-
  a_rest access account advanced advantage all_day allow allowance anyone_else appear appeared at_the_top automatically
  available avatar average back_to_back background banner bar beginner benefit biggest blue board border both_answers
  both_questions bought box bronze bundle buy cake candy captain cash cashed category chapter character charm chart
  chest chocolate class classmate cleared club code collectible color colour coming_up coming_your_way competition
  contest convert cookie cost costume coupon course cream credit custom dad day_off deck delete deposit diploma discount
  division double download dragon earn_something egg elite entitle entry erase everyone_else exam exchange exclusive
  excuse exempt expert expire extra_time fame family feature for_ages for_free for_good forever forgive forgiven
  fortnight frame free freebie friday from_here_on from_now_on get_something gold golden got_something grade graduate
  green group guarantee guaranteed hall hat hat_trick head_start headteacher hidden highest holiday homework honor
  honour hour icon in_store inbox insurance intermediate invitation invite is_forgotten is_full item ladder last_lesson
  last_time last_week league legendary limited little_something locked locked_in longest lottery mail majority
  make_up_for makes_up_for makes_up_the marked mascot medallion member membership meter midnight minigame minute mode
  module mom monday money move_up_the moved_you_up moves_you_up multiplied multiply mum mystery next_lesson
  next_to_your_name no_longer no_one_else nominate noon notify now_full number_one on_its_way on_me on_the_house
  on_the_way one_of_my onto_your_score opponent orange outfit pack page parent party pass passed passing paused
  percentile perk permanent permission permit pet pink pizza platinum podium premium principal privilege profile promote
  purchase purple qualify quarter quickest raffle rainbow ranking rare rating ready_for_you recess recharge red redeem
  redo refill refund remove replace replay report reserve restore retry ribbon rival saturday scoreboard second_chance
  secret select send sending senior sent shield shop silver skin skip slot so_far_today something_special spin sponsor
  stage status subscription sunday surprise swap table take_it_easy team theme this_morning thursday ticket tier title
  to_the_top tomorrow top_spot top_up topic topped_up tournament toy trade treat trial tuesday unit unlimited unlockable
  upgrade vacation version veteran video vip voucher waive wall wallet wallpaper wednesday wheel win_something
  worth_more write_it_down yesterday you_off youngest your_score
