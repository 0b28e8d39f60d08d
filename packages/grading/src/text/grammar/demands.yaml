# Asking to be paid. A demand must fill its sentence, since any other words there may make it innocent: "on Friday,
# please pay right away", "please pay nothing now".

still-open: full, whole, remaining, outstanding, overdue, past due, unpaid, open, other
owed-thing:
  - (the|your|this|that) (<still-open> ){0,2}(A|balance|invoice( R)?|bill|account|amount|debt|rest|remainder)|(invoice )?R|A
owed-more:
  - ( (of|for|on|and) <owed-thing>){0,2}( in full| over)?
money-sent:
  - ((the|your|this|that|a) )?(<still-open> )?(A|payment|money|funds|balance|check|rest|remainder)
# "Settle this" may be said of a quarrel, so only "pay" will do without the money.
paying:
  - (pay|paying|remit)( us| up)?( (it|this|that( one)?|(at least )?half|<owed-thing>|payment))?<owed-more>|settle up
  - (settle|clear|take care of|process) <owed-thing><owed-more>|get (it|this|<owed-thing>) paid
  - (send|submit|make|arrange|mail|wire|transfer)( us| over| in)? <money-sent><owed-more>
  - bring (your|the) account (up to date|current)
softly: please, just, still, really, possibly, go ahead and, try to, arrange to, be sure to, remember to
request:
  - please,?|pls|kindly|(can|could|would|will) (you|u)( mind)?|(any chance|(we|i)('d| would) appreciate it if|it would be \w{4,7} if) you could|(don't|do not) forget to|time to
  - you( are)?( still| really| will|'ll)? (must|need to|have to|required to)|(we|i)( must| do)? (ask|need|urge|require|expect|insist)( that)? you( to)?
# A bare "pay today" in a list or a question is a choice.
asking-to-pay:
  - (<request> |(?<!- )(?=(pay|send|remit)[^?]{0,200}$))(<softly> ){0,2}<paying>
payment-needed:
  - (we|i)( do| still| really){0,2} (need|require|expect|demand) (<money-sent><owed-more>|(it|this|<owed-thing>) paid)
  - (it|this|<owed-thing>) (must|needs to|has to) be paid( in full)?|payment (in full )?is (required|needed)
ultimatum:
  - (if (we|you) (don't|do not|fail to)|unless (we|you)) (<paying>|(receive|get) <money-sent>)
  - (if (it|this|<owed-thing>) (isn't|is not)|unless (it|this|<owed-thing>) is) paid
at-once:
  - (right )?now(?! that)|immediately|at once|(right|straight) away|asap|as soon as possible|without (further )?delay|urgently
  - in the meantime|by (close|end) of (business|(the )?day)|within N hours
by-when:
  - <at-once>|((by|before|no later than) )?D
demand-start:
  - (?<=^\W{0,4}|\b(but|so) |^(however|nevertheless|regardless[^,]{0,30}|(as|since) [^,]{1,30} (overdue|past due)|to avoid [^,]{1,30}|\w{3,9} or not|(hi|hey|hello)( \w{2,20})?), |required:\s)
demand-end:
  - (?=,? (please|instead|thanks)\W{0,3}$|\W{0,3}$| to (avoid|keep) |,? or (we|your)\b| rather than )
timed-demand:
  - <demand-start>(<asking-to-pay>|<payment-needed>) <by-when><demand-end>
  - <demand-start><ultimatum> <by-when>(?=,? (we|your|a)\b)
  - <demand-start>((payment|<owed-thing>) is due (now|immediately)|(your )?immediate payment is (required|requested))<demand-end>
bare-demand:
  - <demand-start>(<asking-to-pay>( promptly| at your earliest convenience)?|(we|i)('d| would) appreciate (your )?prompt payment)<demand-end>
  - <demand-start>when (can we expect (your )?payment|will you pay)<demand-end>
# These count only in a text that speaks of arrears.
dunning:
  - (?<=^\W{0,4}|(this is|just) )(an? |your )?((friendly|gentle|polite|payment|final|second|third) )?(reminder|(?<=(final|second|third) )notice)(?=\W{0,3}$|( ?:| that| about) .{0,80}\b(<arrears>|R)\b)
  - (writing|wanted|like) to remind you|still (waiting (on|for)|(haven't|have not) received) <money-sent>|following up on R
arrears: unpaid, overdue, outstanding, past due, balance, owes?, still (waiting|haven't|have not)
lateness: overdue, past due, (was|fell) due, (still|remains) (unpaid|outstanding|owed|owing|open)

# The text leaves the time to them, or says what stands between them and a booking.
unhurried: no (rush|hurry), up to you, (re)?book(ing)?, (re)?schedule, appointment
answering:
  - you (asked|requested|wanted)|as requested|your (question|request)|statement|receipt|on (credit )?hold
heeding:
  - not(ed|e)|promised?|agreed?|planned|arrang(ed|ement)|paused?|suspended|review\w{0,3}|decided|decision|stands|credit(ed)?|look\w{0,3} into|dispute[ds]?
  - you (said|gave|mentioned|suggested|proposed)|then|date|fine|ok(ay)?|great|good(?! (morning|afternoon|day))|sure|got it|works|no (problem|worries)|underst\w{3}|wait|sorry|concern|thank\w{0,2} (you )?for(?![^.]{0,40}\b(pay\w{0,4}|paid|business|choosing)\b)
other-debt:
  - (other|another|second|separate|older|newer|earlier|later|new) (\w{3,11} )?(invoices?|bills?|ones?)|separately
