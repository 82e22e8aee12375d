// The words by which the reader follows an answer's grammar. Stored matches are marked by them, so a change here needs a
// new version of the rules.

const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Phrases that are replaced, in this order, by the one word that the reader knows. */
export const REWRITES: readonly [RegExp, string][] = [
  [/[‘’`´]/g, "'"],
  [/\b(?:(do|does|did|is|was|were|are|has|have|had|could|would|should|must)|ca|wo|ai)n'?t\b|\bcannot\b/gi, "$1 not"],
  [/\b(it|that|he|she|who|there|what|let)'s\b|\b(i|we|he|she|they|you)'(?:d|ll|m|ve|re)\b/gi, "$1$2"],
  [/'s (?=(?:the|a|an|our|my|it|not|guilty|innocent|got|been|where|when)\b)/gi, " is "],
  [/(?<=\d) ?a\.?m\b/gi, " antemeridiem"],
  [/(?<=\d) ?p\.?m\b/gi, " postmeridiem"],
  [/\b(mrs?|ms|dr|st|prof|capt|sgt|lt|col|rev|approx|[a-z])\./gi, "$1 "],
  [/\b(?:no\.?|number|#) ?(?=\d)|(?<=\d)[.:](?=\d)|\bi e\b|\baka\b/gi, " "],
  [/\bw\//gi, "with "],
  [/\b(?:mum|mom)(?:my)?\b/gi, "mother"],
  [/\bdad(?:dy)?\b/gi, "father"],
  [/\b(?:is|was|been|being|got) (?:framed|set up|blamed)\b/gi, "is innocent"],
  [/=/g, " is "],
  [/[&+]/g, " and "],
  [/[/|]|\b(?:otherwise|failing that|if not|unless|alternatively)\b/gi, " or "],
  [
    /\b(?:(?:no|without(?: a| any)?|beyond) (?:doubt|question)|none other than|no ?(?:one|body|thing|where) (?:else|but)|(?:who|what|where) else|not (?:100%? )?(?:sure|certain)|of course|no less|after all|for sure)\b/gi,
    " , ",
  ],
  [/\b(?:no (?:idea|clue)|(?<!(?:does|did) )(?:do )?not know|idk|dunno|unknown|unsure)\b/gi, "dunno"],
  [
    /\b(?:(?:any|every|some) ?\w* but|all but|other than|rather than|instead of|apart from|as opposed to|nothing to do with)\b/gi,
    "not",
  ],
  [
    /\b(?:red herring|ruled out|rule out|in the clear|above suspicion|beside the point|side issue|no way)\b/gi,
    "innocent",
  ],
  [
    /\b(?:next door to|next to|close to|adjacent to|prior to|across from|(?:on (?:the|his|her|their) way|en route|heading|going|path|road|door|entrance) (?:to|from)(?= the )|ahead of)\b/gi,
    "near",
  ],
  [/\b(?:after|before)(?= (?:he|she|they|it)\b)/gi, "when"],
  [
    /\b(?:(?:very )?(?:start|beginning|middle|end|close|part|corner|floor|back|course|time|means) of|(?:half|mid|part) ?way through|out of)\b/gi,
    "in",
  ],
];

/** Deny what follows them in a clause, or what they directly follow. */
export const NEGATIONS = set(
  "not no never nor neither nope except excluding without unlike hardly doubt nothing nobody",
);

/** Clear whatever their clause names, wherever they stand in it. */
export const ACQUITTALS = set(
  "innocent blameless cleared decoy scapegoat unlikely impossible kidding joking irrelevant unrelated nonsense",
);

export const HEDGES = set("maybe perhaps possibly either might dunno");

/** Begin a clause that stands beside the one before. */
export const CONJUNCTIONS = set("and or but plus yet so though although however");

/** Begin a clause that explains the one before. */
export const SUBORDINATORS = set(
  "because cos coz bc since as who whom whose which where when while whilst whereas that given if",
);

/** What follows one is a landmark, and not the answer: "outside the garage". */
export const RELATIONS = set(
  "outside near beside behind before after above below beneath under opposite beyond past between towards until till like than",
);

export const PRONOUNS = set("he she they it his her their its this there");

/** Stand for someone or something that has not been named. */
export const INDEFINITES = set("someone somebody something somewhere whoever whatever another other others");

/** Make a few words a remark, and not the name of anything: "mud on the handle". */
export const REMARK_WORDS = set("on in at is was were has had not no never");

/** Tell apart people who share a surname. */
export const TITLES = set("mr mrs miss dr sir lady lord");

/** Whoever follows one is its victim. */
export const ATTACKS = set("kill killed killing murdered hit struck bashed clubbed stabbed shot");

/** Say nothing of which answer is meant. */
export const FILLERS = set(`
  a an i we me us my our you he she they him her them his hers their it its this these those there here one himself herself itself
  is was were be been being am are has have had do does did done must would could should will can might got get gets
  in on at by with using used use during inside into within from of for to about around up down over through off back
  think thought believe reckon guess say said suspect suppose bet feel seems seem looks go going pick choose vote accuse blame
  change put stick money answer final best pretty quite very really sure certain all along just still now then again
  maybe perhaps possibly probably likely either yes yeah ok okay well hmm um er oh please thanks lol imo actually sorry wait
  definitely obviously clearly surely certainly too also right way old young poor own same real true
  mr mrs ms miss dr sir lady lord madam madame herr frau
  killer murderer murderess culprit thief guilty responsible murder crime deed weapon scene place room time motive reason why
  kill killed killing murdered died dead death hit struck bashed clubbed stabbed shot took taken stole stolen happened committed
  hour thing kept occurred hidden hid dunnit head
`);
