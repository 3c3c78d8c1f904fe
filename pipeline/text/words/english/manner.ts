/** How a thing is said, whatever it is about. */
export const MANNER = {
  /** Single words. */
  grammar: {
    notBefore: `not, no, never, none, nothing, neither, nor, without, non, nobody`,
    notAfter: '',
    none: 'no, neither',
    postposition: '',
    /** May stand inside a wording, or between a negation and what it denies. */
    filler: `a, an, the, any, your, is, are, was, were, be, been, being, has, have, had, got, it, already, yet, now, still,
      currently, actually, really, longer, even, just, also, successfully, fully, indeed, therefore, unfortunately`,
    /** A negation reaches across these too. */
    linking: `of, them, these, those, to, as, show, showing, shown, marked, appear, seem, considered, get, incur, attract,
      pay, levy, face, involve, carry, think, believe, see, find, you, she, he, quite`,
    /** Starts a clause. */
    joining:
      'and, but, so, or, while, whereas, which, because, since, although, though, however, versus, vs, plus, when, if, whether, unless, once, until',
    asking: 'is, are, was, were, has, have, did, does',
    preposition: `on, for, of, with, in, from, to, at, by`,
    each: `each, every, per`,
    generalising: 'can, may, might, often, usually, sometimes',
    /** Ties a remark to the case in hand. */
    pointing: 'it, its, this, that, you, your, i, we, only',
    /** Courtesy, procedure and the words between, which tell no fact. One that is missing here lets an agent pass. */
    routine: `i, we, me, my, myself, us, our, they, their, this, there, here, what, how, am, can, could, would, shall, should, may, must,
      about, one, both, all, very, too, then, today, already, stay, remain, hello, hi, dear, sir, madam, sorry, apologise,
      apologize, afraid, know, certainly, course, yes, glad, happy, welcome, goodbye, bye, day, news, patience, waiting, moment,
      inconvenience, frustrating, help, assist, anything, else, let, apply, applies, see, made, check, checked, look, looked, found, pulled, reviewed,
      detail, record, information, number, reference, payment, transaction, declined, change, changed, linked, bank, banking, customer,
      need, want, like, note, noted, zzz`,
    /** Courtesy too, unless it is said of something: "your card is okay". */
    approving: 'ok, okay, alright, right, well, sure, good, great, nice, problem, trouble, concern, worry',
  },
  markers: {
    roughly:
      'about, around, roughly, approx, approximately, nearly, almost, close to, just over/under, little over/under, some, or so, odd',
    or: 'or',
    doubt: `either, might, maybe, perhaps, possibly, probably, could/may be/have, somewhere/anywhere, possible, depending,
      may/could/can differ/vary/change`,
    unsure:
      'not sure/certain, unsure, unclear, one of these/following, not tell/say/confirm/determine/know _ which, hard to say, candidate, possibility/possibilities',
    respectively: 'respectively',
    range: 'between, range/ranging/ranged',
    if: 'if, whether, unless, once, until, in case, suppose, assuming, provided, otherwise, had you',
    /** The figure is of another time or another choice. */
    shifted: `after, before, earlier, previous/previously, then, later, leave/leaving, remaining, rest, new, following, first, would have,
      extra, additional, more, less, difference, up to, at least, example, normally/usually/typically, other/another/second/alternatively,
      including/inclusive, excluding, from, since, could, can, suggest/recommend, need/needed, effective, old,
      carry/carrying on, continue/continuing`,
    next: 'next, upcoming',
    last: 'last, latest, most recent',
    total: 'total/totalling/altogether/combined/together/both, in all, overall',
    past: 'was, were, had, earned, used to',
    future: 'will, would, shall, going to, to be, can/could/may/should/must be, like/want/get/have it/them/this',
    /** The figure is what another would move to, or is counted from another. */
    moved: `cut/cuts/drop/drops/fall/falls/reduce/reduces/lower/lowers/rise/rises _ to/by/from, would/will cut/drop/fall/reduce/lower/rise,
      day/week before/after/earlier/ahead, in advance`,
    instead: 'instead of, rather than, against, than, compared with/to, in place of',
    quoting: `you said/say/mentioned/mention/quoted/noted/expected/thought/recalled/believe/gave, i said/quoted/gave/mentioned/told/stated/wrote/typed,
      your note/figure/estimate/guess/accountant`,
    agreeing: `that/this/it/you is/are right/correct, that/this/it matches/agrees/tallies, figure/amount/date/note/number is/are right/correct,
      figure/amount/date/note/number match/matches, yes exactly/correct/right, spot on, exactly right`,
    correcting: 'correction, actually, i meant, make that, correct figure/amount/date/rate/number, after all',
    ending: 'ending, ends in/with, last four/4, x/xx/xxx/xxxx/xxxxx/xxxxxx',
    /** Hides the words in it from the other markers. */
    idiom: `if you need/like/wish, if you would like, if you have _ question/query, if there is _ anything, know if, anything else,
      any other, as soon as possible, either way/of, of either, not possible, no problem/worries/trouble, not worry, to be clear,
      new address`,
    general: `only, those, people, anyone, who, customers`,
  },
  /** Apart from the markers, whose words these would hide. */
  verdicts: {
    advice: 'keep, maintain, ensure, make sure, so that',
    /** Denies what stands before it. */
    needless: 'not needed/required/necessary/mandatory',
  },
  /** How a remark is meant, whatever it is about. */
  tones: {
    success: `done, all set/sorted, taken care, successful/successfully, complete/completed, processed, went/gone through`,
    failure: `failed, error, unsuccessful, not/never done/go/gone/work/happen/complete/completed/processed/succeed,
      i/we _ not able/manage, i/we could/can not, i/we _ unable, could not be`,
    granting:
      'yes, sure, certainly, of course, absolutely, no problem, you/we can/may, can be, i/we have, has/have been, allowed, permitted/permissible, possible, temporary',
    caveat: `only, must, have/has/need/needs to, required, afraid, sorry, sadly, unfortunately, regret, however, mind, note, aware, warning,
      caution, careful, heads up, important, even if, once, ever, rather than, instead, but, rule, restricted/limited/reserved/prohibited/forbidden/barred, strictly`,
    lacking: `blank, empty, vacant, missing, absent, lack/lacking, left/leave _ out, skipped, omitted, yet to, have/has yet to, need one/nominee/nomination, pending, gap, null, nil,
      unnamed/unnominated/unassigned/unfilled/unregistered`,
    courtesy:
      'please, kindly, could/can/would you, thank, oh no, have _ day, sorry to/for/about, understand, recommend/suggest/advise, pulled/looked up',
  },
  /** What passes between an agent and a customer. */
  talk: {
    proposing: `shall/should/may/can i/we, confirm/confirmation, go ahead, proceed, would you like, do you want/wish/agree, want/like me to,
      ok/okay/alright, all right, if you like/wish/want/agree, say yes, reply _ yes, say the word, let me know, happy to/with/for,
      sound good/right, is that/this correct/right/fine, i will/can, consent, approve/approval, ready`,
    yes: 'yes, yeah/yep/yup, ok/okay, sure, go ahead, proceed, confirm/confirmed, please do, do it/that/so, agreed/agree, fine, correct, alright, accept, sounds good',
    closing: `anything else, can i help/assist, may i help/assist, happy to help/assist, i can help/assist, may/can i have/know/ask/get,
      i can see`,
    person:
      'human, person, staff, manager, someone/somebody, agent, officer, executive, representative, supervisor, transfer/connect me, colleague',
    relative: `brother, sister, wife, husband, spouse, mother/mum/mom, father/dad, son, daughter, friend, neighbour, uncle, aunt, cousin,
      partner, tenant, parent, his, her`,
    download: 'download, link',
    email: 'email, mail',
  },
};
