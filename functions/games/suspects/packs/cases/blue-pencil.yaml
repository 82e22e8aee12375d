# SPOILERS. This file is the whole case, solution included. Play it before you read it.
title: The Blue Pencil
detective: Miss Augusta Pell
blurb: London, 1934. An actor-manager rises through the stage on his first night, dead, and the censor has it all written down.
difficulty: medium
credit: Written by a language model.

introduction:
  text: >
    London, Thursday the 15th of November, 1934.


    You are Miss Augusta Pell, for nineteen years a reader of plays in the Lord Chamberlain's Office. Nothing may be
    said on an English stage until your department has removed the best of it; and when a management is not to be
    trusted, you are sent to Row C with the licensed text, a watch and a blue pencil, to note every departure.


    No management is less trusted than Sir Hector Mountjoy's. Tonight at the Halcyon he has opened in The Late Lord
    Ambrose, the first play from his own pen and, annoyingly, a very good one. At the end of Act One he sinks through
    the floor in a Bath chair. In Act Two he is heard as his own ghost. At the end of Act Three he rises again, veiled
    in grey gauze, to denounce his heirs.


    At 10.35 he rose. The heirs cowered. He held the pause for so long, and with such restraint, that two critics had
    already written “his finest work” when Lady Mountjoy lifted the veil, and the curtain came down with a run.


    It is now a quarter past eleven. The police have sent the audience home, but nobody has ever found the courage to
    send you anywhere. A great deal was said and done tonight that was not in the script, and you have it all written
    down.
  draws: [1]
  leads: [2, 3, 4]

questions:
  - ask: Who killed Sir Hector?
    answer: Miss Enid Sayle, the prompter.
    keywords:
      - [Sayle, Enid, prompter, secretary]
    wrong:
      [
        Daventry,
        Rupert,
        Gudgeon,
        dresser,
        Quennell,
        Lorne,
        Sybil,
        Lady Mountjoy,
        Cordelia,
        wife,
        Poppy,
        Tibbs,
        Ferris,
        Bulmer,
        Fitch,
        Kroll,
        Hobday,
        business manager,
        medium,
        daughter,
        electrician,
        call boy,
        or Watts,
        Watts or,
        or Nipper,
        Nipper or,
      ]
    support: [5, 11, 23, 29, 34, 37, 38, 46]
    reasoning: >
      The chair ran over a strong reading lens (34), and soon afterwards a pair of plain-glass spectacles vanished from
      the passage (5, 29). Somebody who is never seen without spectacles had to go on being seen in them. Mr Quennell's
      lenses are the wrong kind, and Mrs Tibbs's and Lady Mountjoy's are whole. Miss Sayle's make her eyes enormous in
      the photograph (46), yet tonight her eyes are small, and she signs what she has not read, and misses the line
      (11). She ticked nothing in the book after Act One, and gave a prompt that is not in it (5, 37).


      Everyone else was in company, or out of the building, in the first interval (4, 22, 23, 26, 29, 30). She says that
      she was in her corner, but it was empty (26). And she alone gave every cue but the Ghost's, and dropped the book
      when he spoke (5, 38): one does not ring for a man one knows to be dead.

  - ask: In which act or interval was he killed?
    answer: In the first interval.
    keywords:
      - [
          first interval,
          1st interval,
          interval 1,
          interval one,
          first intermission,
          first break,
          first entr'acte,
          after act one,
          after act 1,
          after act I,
          after first act,
          before act two,
          before act 2,
          before act II,
          between acts one and two,
          between acts 1 and 2,
          between acts I and II,
          between act one and,
          between act 1 and,
          between act I and,
          between first and second,
          Wagner,
        ]
    wrong:
      [
        second interval,
        2nd interval,
        interval 2,
        interval two,
        act three,
        act 3,
        act III,
        third act,
        during act two,
        during act 2,
        during act II,
        or act two,
        or act 2,
        during act one,
        during act 1,
        or act one,
        or act 1,
        act one or,
        act 1 or,
        act two or,
        act 2 or,
        second or first,
        Sullivan,
      ]
    support: [3, 5, 9, 21, 22, 28, 52]
    reasoning: >
      Only the Ghost and Gudgeon say that he was alive after the first interval, and they are the same witness. The
      voice waited for a laugh, so it was no record; Mr Daventry was on the stage; it meekly spoke the line that Sir
      Hector had sworn not to speak; and it said “mischievious”, as Gudgeon does (4, 5, 9). Sir Hector never came
      upstairs at all: his stout was not drunk, nor his face changed (3, 21).


      His blood was on the stage by 9.18 (5, 28). The chair went out swearing at 8.57 and came back silent ten minutes
      later (22), and the rosin was already crushed when the band returned from its first outing (52).

  - ask: In which room was he killed?
    answer: In the band room.
    keywords:
      - [band room, bandroom, band's room, musicians room, musician's room, orchestra room, orchestra's room]
    wrong: [trap room, wardrobe, property room, prop room, props room, boiler, dressing room, green room, office]
    support: [6, 15, 30, 36, 48, 51]
    reasoning: >
      The chair cannot manage steps, which leaves four rooms (36). The wardrobe and the property room were occupied (22,
      30), and the trap room's floor is clean (16). The powder on the tyres is neither chalk nor plaster but rosin (15,
      51). He had been drinking whisky, which he kept in the case of the double bass, and could visit only while the
      band was in the pit (6, 48, 51). The weapon was there too, warming at the only fire that would have it (30).

  - ask: With what?
    answer: The crystal ball from the séance.
    keywords:
      - [crystal, glass ball, glass globe, glass sphere, séance ball, medium's ball, Zelma's ball, teller's ball, orb]
    wrong: [cane, counterweight, iron weight, bust, bronze, thunder, cannon, cannonball, wig block]
    support: [5, 6, 28, 30, 47]
    reasoning: >
      The wound was made by something heavy, smooth, clean and round, the size of a grapefruit (6). The counterweight
      has corners, the cane is too small, the bust is screwed down, the wig block is cork and the thunder is rusty. The
      crystal had been stood by a fire to keep it dry, yet it came on cold and wet (5, 30): it had been under the tap.
      What ran down into its cup stained Miss Lorne's clean gloves with blood (28, 47). Nine hundred people then gazed
      at the weapon for forty minutes.

  - ask: Why?
    answer: She wrote the play, and he broke his promise to give her the credit.
    keywords:
      - [
          play,
          script,
          manuscript,
          author,
          authorship,
          playwright,
          writer,
          credit,
          work,
          plagiarism,
          plagiarised,
          plagiarized,
          Empty Chair,
          Lord Ambrose,
        ]
      - [
          stole,
          stolen,
          steal,
          stealing,
          theft,
          wrote,
          written,
          author,
          authorship,
          playwright,
          writer,
          credit,
          credited,
          plagiarism,
          plagiarised,
          plagiarized,
          acknowledge,
          acknowledgement,
          recognition,
          passed,
          passing,
          copied,
          from her,
          hers,
          her play,
          took her work,
          his own,
        ]
    wrong: [insurance, love affair, legacy, inheritance, blackmail, embezzlement, jilted, mistress, marriage]
    support: [5, 14, 32, 33, 37, 44, 53]
    reasoning: >
      Unable to read the book, the prompter gave the line as she knew it by heart, and it was the line as it stood in
      The Empty Chair, a play licensed thirteen years ago for a single night (5, 37, 53). Its author, Sidney Lea, is the
      S.L. of the note, and is made of the same nine letters as Enid Sayle. The note came from the machine that typed
      the play (14, 33). Sir Hector had meant to own up in his curtain speech; but this afternoon he sold the film
      rights as sole author, and struck the paragraph out (32, 44).

documents:
  - letter: A
    title: The programme
    text: |
      THE HALCYON THEATRE, St Martin's Lane. Sole lessee and manager: Sir Hector Mountjoy.
      Thursday, 15th November 1934, at 8 precisely, for the first time on any stage,
      THE LATE LORD AMBROSE, a comedy of the supernatural, by HECTOR MOUNTJOY.
      Lord Ambrose, afterwards his Ghost: SIR HECTOR MOUNTJOY.
      Lady Ambrose: Lady Mountjoy (Miss Cordelia Frayne).
      The Hon. Toby, a nephew: Mr Rupert Daventry, who also understudies Sir Hector.
      Madame Zelma, a medium: Miss Sybil Lorne.
      Mr Tulk, a solicitor: Mr Horace Fitch.
      Violet, a parlourmaid: Miss Poppy Mountjoy.
      Act One (8.00 to 8.55): The library. Lord Ambrose is taken from us.
      First interval (8.55 to 9.15): The entire orchestra, under Herr Kroll, will play selections from Wagner.
      Act Two (9.15 to 9.55): The drawing-room. A séance. The whole household is present throughout.
      Second interval (9.55 to 10.10): The entire orchestra will play selections from Sullivan.
      Act Three (10.10 to 10.40): The library again. Lord Ambrose is restored to us.
      For Sir Hector Mountjoy. Business manager: Mr Basil Quennell. Prompter and secretary: Miss Enid Sayle. Wardrobe: Mrs Tibbs. Properties: Mr Ferris. Master carpenter: Mr Bulmer. Electrician: Mr Watts.
      A word from the author: “People ask how a man may write his first play at sixty-four. I can only say that it came to me, complete, one morning.”
      The crystal in Act Two, a genuine one, is kindly lent by Messrs Adler of Holborn. Bath chair by Carter's. Cigarettes by Abdulla. The Ghost's great speech may be had on a gramophone record in the foyer, price 2s. 6d.
      This theatre is disinfected throughout. Ladies are requested to remove their hats.

  - letter: B
    title: The fireman's plan of the theatre
    text: |
      Two floors are drawn, as seen from the audience. Two stairs join them: the O.P. stair on the left and the prompt stair on the right. There is no lift but the trap.
      Stage level. A corridor runs behind the stage. Along it, from left to right, are dressing room No. 1 (Sir Hector), No. 2 (Lady Mountjoy), the other dressing rooms, the green room, the office, and the stage door with its telephone box. The trap is towards the left of the stage. The prompt corner is at the front on the right, next to the head of the prompt stair. A speaking pipe runs from No. 1 to the stage. In front of the stage is the orchestra pit, and beyond it the stalls.
      Below stage. One level passage runs from the O.P. stair on the left to the prompt stair on the right. Going from left to right you pass: the door of the trap room; a drain cover, outside the door of the wardrobe; the door of the property room, with a table beside it; the door of the band room; and the door of the boiler room, which is down six steps. The band room has a second door, with steps up to the orchestra pit.
      Below stage, the wardrobe and the band room each have a fire, and the property room and the band room each have a tap. Fire buckets hang at the foot of each stair.
    svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 800" role="img" font-family="Georgia, serif" font-size="14" text-anchor="middle" fill="#2b2620">
        <title>Plan of the Halcyon Theatre</title>
        <desc>The stage level above, and the rooms below the stage beneath it. The document's text describes both.</desc>
        <rect width="720" height="800" fill="#f6efdd"/>
        <text x="360" y="34" font-size="20" letter-spacing="3">THE HALCYON THEATRE</text>
        <text x="30" y="64" text-anchor="start" font-style="italic" font-size="16">Stage level</text>
        <g fill="#fffaf0" stroke="#2b2620" stroke-width="2">
          <rect x="30" y="74" width="110" height="70"/>
          <rect x="140" y="74" width="110" height="70"/>
          <rect x="250" y="74" width="110" height="70"/>
          <rect x="360" y="74" width="110" height="70"/>
          <rect x="470" y="74" width="100" height="70"/>
          <rect x="570" y="74" width="120" height="70"/>
          <rect x="30" y="144" width="660" height="34"/>
          <rect x="30" y="178" width="660" height="150"/>
          <rect x="560" y="280" width="80" height="48"/>
          <path d="M170 328h380q-20 44-70 44H240q-50 0-70-44z"/>
          <rect x="160" y="248" width="60" height="50" stroke-dasharray="5 4"/>
          <path d="M30 258h50v70H30zM640 258h50v70h-50z"/>
          <path d="M30 272h50m-50 14h50m-50 14h50m-50 14h50M640 272h50m-50 14h50m-50 14h50m-50 14h50" stroke-width="1"/>
        </g>
        <path d="M70 144h28m83 0h28m82 0h28m82 0h28m77 0h28m82 0h28M690 95v28M85 178h36m478 0h36M560 292v24M640 292v24" stroke="#fffaf0" stroke-width="4"/>
        <path d="M48 134v74h222" fill="none" stroke="#27519b" stroke-width="2" stroke-dasharray="2 4"/>
        <circle cx="274" cy="208" r="4" fill="#27519b"/>
        <text x="185" y="201" font-size="12" fill="#27519b">speaking pipe</text>
        <text x="85" y="105">No. 1</text><text x="85" y="123" font-size="12">Sir Hector</text>
        <text x="195" y="105">No. 2</text><text x="195" y="123" font-size="12">Lady Mountjoy</text>
        <text x="305" y="105">Other</text><text x="305" y="123" font-size="12">dressing rooms</text>
        <text x="415" y="114">Green room</text>
        <text x="520" y="114">Office</text>
        <text x="630" y="105">Stage door</text><text x="630" y="123" font-size="12">and telephone</text>
        <text x="360" y="166" font-size="12">corridor</text>
        <text x="380" y="262" font-size="18" letter-spacing="4">STAGE</text>
        <text x="190" y="278">Trap</text>
        <text x="600" y="301" font-size="12">Prompt</text><text x="600" y="316" font-size="12">corner</text>
        <text x="62" y="250" font-size="12">O.P. stair</text>
        <text x="646" y="250" font-size="12">Prompt stair</text>
        <text x="360" y="355">Orchestra pit</text>
        <text x="360" y="396" font-style="italic">Stalls</text>

        <text x="30" y="430" text-anchor="start" font-style="italic" font-size="16">Below stage</text>
        <g fill="#fffaf0" stroke="#2b2620" stroke-width="2">
          <rect x="190" y="440" width="160" height="100"/>
          <rect x="350" y="440" width="180" height="100"/>
          <rect x="530" y="440" width="160" height="100"/>
          <rect x="30" y="540" width="660" height="50"/>
          <rect x="100" y="590" width="190" height="110"/>
          <rect x="420" y="590" width="190" height="110"/>
          <rect x="160" y="636" width="60" height="50" stroke-dasharray="5 4"/>
          <path d="M30 590h50v70H30zM640 590h50v70h-50z"/>
          <g stroke-width="1">
            <path d="M30 604h50m-50 14h50m-50 14h50m-50 14h50M640 604h50m-50 14h50m-50 14h50m-50 14h50"/>
            <path d="M585 540v-30h34v30m-34-5h34m-34-5h34m-34-5h34m-34-5h34m-34-5h34"/>
            <path d="M440 700v24h34v-24m-34 8h34m-34 8h34"/>
            <rect x="420" y="544" width="52" height="16"/>
            <circle cx="270" cy="565" r="10"/>
            <path d="M263 561h14m-15 4h16m-15 4h14"/>
          </g>
        </g>
        <path d="M254 540h32m94 0h32m174 0h32M118 590h36m346 0h36M441 700h32M32 590h46m564 0h46" stroke="#fffaf0" stroke-width="4"/>
        <text x="270" y="488">Wardrobe</text>
        <text x="440" y="488">Property room</text>
        <text x="610" y="476">Boiler room</text><text x="610" y="496" font-size="12">down six steps</text>
        <text x="215" y="616">Trap room</text><text x="190" y="666">Trap</text>
        <text x="515" y="650">Band room</text>
        <text x="160" y="570" font-size="12">passage</text>
        <text x="322" y="570" font-size="12">drain cover</text>
        <text x="446" y="556" font-size="12">table</text>
        <text x="520" y="719" font-size="12">up to the pit</text>
        <text x="60" y="678" font-size="12">O.P. stair</text>
        <text x="654" y="678" font-size="12">Prompt stair</text>
        <path d="M200 466h18l-9-18zM584 690h18l-9-18zM190 771h18l-9-18z" fill="#b3361f"/>
        <g fill="#27519b"><circle cx="514" cy="456" r="7"/><circle cx="594" cy="608" r="7"/><circle cx="310" cy="763" r="7"/></g>
        <path d="M38 556h16l-3 16H41zM666 556h16l-3 16h-10zM410 755h16l-3 16h-10z" fill="#6b6257"/>
        <g text-anchor="start"><text x="216" y="769">fire</text><text x="325" y="769">tap</text><text x="434" y="769">fire bucket</text></g>
      </svg>

symbols:
  - { name: blue pencil, needed: 3, unlocks: 53 }
  - { name: veil, needed: 3, unlocks: 54, forced: true }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: >
      Miss Pell's rules for reading, which serve as well for murder.


      One: attend to the words actually used. Two: everybody has something to hide, and it is very seldom a corpse.
      Three: what is heard has not been seen. Four: there is never time to read everything first, so follow the thread
      that you are holding. Five: be brief. Give one answer to each question, and do not mention its rivals.


      This card is not counted. You have your programme; it cost you sixpence, and you may as well read it.
    opens: [A]

  - number: 2
    kind: person
    title: Inspector Crake
    text: >
      “Dressed up as an accident, ma'am, but it's murder, and it's simple. Nine hundred people heard him do the Ghost at
      half past nine. His dresser had him upstairs until ten to ten. So I've asked them all where they were from then
      on, and young Daventry was seen going below in the second interval with a loaded cane.”


      The others? “The wife can't account for ten minutes of it, nor the manager for Act Three. The daughter, the medium
      and the prompter were never out of somebody's sight. Talk to whom you like. Take the fireman's plan; the place is
      a rabbit warren.”
    leads: [7, 8, 9, 10, 11, 12]
    opens: [B]

  - number: 3
    kind: object
    title: The body
    text: >
      He sits centre left, where the trap delivered him, and even now he has found the light. Under the gauze he wears
      the plum-coloured smoking jacket and the ruddy complexion in which Lord Ambrose enjoyed Act One. The back of the
      wig is crushed and sodden; it has kept nearly all the blood to itself. His hands are unmarked, and his expression
      is that of a man who has just had the last word.


      Somebody coughs at your elbow.
    draws: [6]
    leads: [14, 15, 16]

  - number: 4
    kind: object
    title: Your notes on Act One
    text: >
      “8.09. Sir H. says ‘damned bishop’, which we cut. 8.24. Says it again. 8.40. Restores the whole passage about the
      bishop's housekeeper, with faultless diction, looking at me. He did write to say that he would speak every word we
      had struck out, and the Ghost's above all, if it were the last thing he did.


      8.50. Not a departure, but I knew that the parrot would die before it did. I thought so when I read it in
      September. How?


      First interval. Circle bar. Mr Quennell, the manager, stood on my foot for the entire twenty minutes, being
      charming to The Times.”
    leads: [5]
    symbols: [blue pencil]

  - number: 5
    kind: object
    title: Your notes on Act Two
    text: >
      “9.18. Medium, taking up the crystal: ‘Ugh, it's wet.’ Not in text.


      9.22. Solicitor: ‘Let me put on my spectacles.’ Has none. Reads will regardless.


      9.26. Nephew, on stage all act, holds parlourmaid's hand. Not in text, and not necessary.


      9.30. Ghost, a little late. A crash off, to my right. For ‘I am in Hell, and so is the bishop’ he gives our
      substitute, ‘I am in a warm place, in mischievous company’! Makes it ‘mischievious’, but one must not be greedy.
      Long laugh, which he waits out.


      9.41. Lady M. forgets her words. Prompt, very clear: ‘The dead are such good listeners.’ She repeats it. My text
      has ‘The dead do not interrupt.’ Harmless; indeed better.”
    leads: [17, 18, 29]
    strips:
      - { colour: blue, edge: right }
      - { colour: violet, edge: bottom }

  - number: 6
    kind: person
    title: Dr Amory
    text: >
      “One blow, from behind and above, as he sat. A child could have done it, with the right thing in both hands. And
      the right thing is heavy, perfectly smooth and perfectly round, about the size of a grapefruit. Clean, too: there
      isn't a speck in the wig that doesn't belong there.


      When? Any time from nine to a quarter past ten; it's like an oven under that stage. I'll tell you one thing,
      though. I forbade him whisky in June, and he had a large one not five minutes before he died.”
    strips:
      - { colour: red, edge: right }
      - { colour: red, edge: bottom }

  - number: 7
    kind: person
    title: Mr Rupert Daventry
    text: >
      The juvenile lead is handcuffed to a radiator and being brave about it. Yes, he can do Sir Hector's voice; he did
      it at a party on Sunday, and on Monday he had his notice.


      “But I only went below to ask for Poppy's hand. Ten o'clock, that was. He was in the trap room, in the chair, with
      his veil on, all ready. I stood in the door and talked for three minutes. I told him what I earned. I'm afraid I
      called him a tyrant, and then I lost my nerve and bolted, and dropped my stick. I must say he took it awfully
      quietly.”
    leads: [13, 19]
    strips:
      - { colour: blue, edge: left }

  - number: 8
    kind: person
    title: Lady Mountjoy
    text: >
      She has found something black, and is being wonderful in it. “Twenty-six years, and I never once got to the end of
      a sentence. I shan't know how they come out.


      I kept him off the whisky, at least. I searched his room daily, and there is not a drop on this floor. The first
      interval? Below, in the wardrobe, being sewn into my séance gown. The second is my own affair. And I did not
      forget my words. I paused, and was given some others, and they were so much nicer that I said them.”


      She holds your card at arm's length, and calls you Miss Bell.
    leads: [20, 22]

  - number: 9
    kind: person
    title: Gudgeon, the dresser
    text: >
      A small grey man, brushing a coat that will not be wanted. “Thirty-one years, miss. I heard him his lines every
      night, out of the fair copy with your corrections in, till I could say them in my sleep.


      It's like I told the Inspector. He come up to Number One after the first act, had his stout, got his face changed,
      and did the Ghost down the pipe. Ten to ten he went below. Never missed a cue in his life. They'll tell you I'm
      down for five hundred in the will, and there's mischievious tongues will make something of it. Let them.”
    leads: [21, 23]
    strips:
      - { colour: blue, edge: left }

  - number: 10
    kind: person
    title: Mr Basil Quennell
    text: >
      The business manager has a smut on his shirt front and a crack across his pince-nez, through which his eyes look
      like two currants. He is desolated. He was in front of the house all evening; or rather, in Act Three, he was
      taking the air. Where? Oh, here and there.


      “The finances are perfectly sound. I cannot think why you ask.” You had not asked. “Only this afternoon Sir Hector
      concluded a most gratifying piece of business. It is all in the office, though I should prefer you not to look.”
    leads: [24, 25]

  - number: 11
    kind: person
    title: Miss Enid Sayle
    text: >
      The prompter is forty or so, in a cardigan, with small, steady, tired eyes behind steel spectacles. She is the
      first person tonight to offer you a chair.


      “I was in my corner from eight o'clock. One sees very little; one keeps to the book. The fireman was beside me
      from the start of Act Two to the end, and we shared his sandwiches. Please don't let them hang Mr Daventry. He did
      go below, but I am quite sure that he did no harm. You might ask Mr Bulmer about the trap.”


      A constable brings her statement. She signs it at once, rather below the line, and asks if he has had any tea.
    leads: [18, 26, 27]

  - number: 12
    kind: person
    title: Miss Sybil Lorne
    text: >
      The medium is still in her turban, and has got hold of some gin. “You'll hear it from someone, dear, so: yes.
      Hector and I. It ended in 'twenty-one, at Harrogate, and he had promised me all sorts of things. One doesn't
      brood. I have merely never spoken to him since, except in character.


      I knew tonight was doomed. That beastly ball was like picking up a dead fish, and look at my gloves! Fresh from
      the tissue paper as the curtain rose, and I touched nothing else until I took them off. I shall speak to Ferris.”


      She signs her statement in green ink, with a flourish that runs on to the table.
    leads: [28, 29, 30]
    strips:
      - { colour: violet, edge: left }

  - number: 13
    kind: person
    title: Miss Poppy Mountjoy
    text: >
      “Rupert couldn't kill anyone; he can't even kill a laugh. And he needn't have asked Daddy at all, because we were
      married on Tuesday at Caxton Hall. We spent the whole first interval in the telephone box, telling his mother.


      Daddy was odd today. He'd been almost humble for a week, practising a speech. Then he came back from lunch with
      some Americans and was quite himself again. It's funny about the play, isn't it? He never wrote so much as a
      postcard. Ask Nipper, he sees everything.”
    leads: [23, 31]

  - number: 14
    kind: object
    title: His pockets
    text: >
      A peppermint. A small brass key, of the kind that locks a large case. Two folded sheets headed “A Few Impromptu
      Words”. And a half sheet of typing, with today's date:


      “You promised that tonight you would say it, before them all. I have kept quiet and taken your pound a week, and
      you have had the best of me. Thirteen years is long enough. I shall come to you for your answer. S.L.”


      Every e sits a little above the line.
    leads: [32]
    strips:
      - { colour: violet, edge: right }

  - number: 15
    kind: object
    title: The Bath chair
    text: >
      Wicker, on three rubber tyres, and so well oiled that you can move it, passenger and all, with one hand. No one
      could get it up or down a step. Sir Hector, who had gout, used it to trundle himself about below stage.


      A pale powder is ground into the tread of all three wheels. You rub a little between finger and thumb: it turns
      tacky, and smells faintly of pine woods. In the left tyre, on top of the powder, something glitters.
    leads: [34]
    strips:
      - { colour: yellow, edge: right }

  - number: 16
    kind: place
    title: The trap room
    text: >
      A hot brick cell lit by one blue bulb. The platform runs up between four posts; the winch is behind a partition,
      from which one would see no more than the back of the chair. Here is the nail on which the Ghost's veil hangs
      until it is wanted.


      The floor was scrubbed for the first night, and is spotless but for some wheel marks. Those going out of the door
      hardly show. Those coming in are white. Beside the platform, where nobody could fail to find it, lies an iron
      weight.
    leads: [26, 35, 36]

  - number: 17
    kind: object
    title: Your notes on Act Three
    text: >
      “Second interval. Stayed in seat. Sullivan. The double bass made a noise like a man sliding off a roof.


      10.10. Lady M. enters late and out of breath, wearing pearls. She had none before.


      10.14. Nephew to ‘strike the table with his cane’. Has no cane. Uses a fern.


      10.20. Mr Quennell's box empty. Theatre suddenly much warmer.


      10.25. Solicitor still without spectacles.


      10.35. Ghost rises. Should be ‘ghastly green, in a shroud’. Omits entire speech.”
    leads: [10, 19, 49]

  - number: 18
    kind: place
    title: The prompt corner
    text: >
      A high stool, a sloped desk and a shaded lamp, screened from the stage by the curtain and from the wings by a
      flat. An iron stair goes down directly behind it. Over the desk is a row of bell-pushes, labelled BAND, FLIES,
      LIMES, TRAP and GHOST, by which everybody in the building is told when to begin. The electrician's perch is
      overhead.


      There are crumbs, the fireman's helmet, and a fresh dent in the floorboards. The prompt book lies square on the
      desk.
    leads: [11, 37, 38]

  - number: 19
    kind: object
    title: The loaded cane
    text: >
      The Inspector's Exhibit A was found just outside the trap room. It is a malacca, with R.D. on the band, and a
      round silver knob filled with lead, as smooth as an egg and rather smaller. Mr Daventry bought it after a matinée
      in Glasgow.


      The knob bears a full set of his fingerprints, in greasepaint, and has evidently not been wiped for weeks.
    strips:
      - { colour: red, edge: left }

  - number: 20
    kind: place
    title: Dressing room No. 2
    text: >
      Lilies, telegrams, and a looking-glass lit by someone who knows her business. Under the powder box is a policy on
      Sir Hector's life for ten thousand pounds. Under the policy is a pawnbroker's receipt, dated today, for one rope
      of pearls redeemed; it is made out to Sir Hector.


      Pushed down the side of the sofa, where no admirer would find it, is a lorgnette of great strength. Both lenses
      are whole. The door opens behind you.
    draws: [39]
    strips:
      - { colour: green, edge: left }

  - number: 21
    kind: place
    title: Dressing room No. 1
    text: >
      The Ghost's speaking pipe comes out of the wall by the sofa, with a red cue lamp above it. It would make anybody
      sound like the Day of Judgement, and anybody with the knack sound like Sir Hector.


      All is in beautiful order. A shroud waits on its hanger. A new stick of green greasepaint lies on a clean towel,
      still in its foil. A pint of stout stands full to the brim, quite flat. The desk drawer has been forced with a
      nail file. There is a gramophone, and a bronze head of the occupant, about the size of a grapefruit.
    leads: [40, 41]
    symbols: [veil]

  - number: 22
    kind: person
    title: Mrs Tibbs, in the wardrobe
    text: >
      She is owed eleven weeks' wages, and has mislaid her glasses, and would like both put on record.


      “I had her ladyship in here the whole first interval, sewing her in by feel. We heard him go by, just after the
      curtain: clank, over the drain cover, and then the language. He never crosses that drain without he tells it what
      he thinks of it. Then it was all Wagner. And about ten minutes after, clank, back he comes, quiet as a lamb.


      After that I was upstairs with the pins. No, nothing of Ferris's comes near my fire. I've irons to heat.”
    leads: [36, 42]

  - number: 23
    kind: place
    title: The stage door
    text: >
      Sergeant Hobday, late of the Buffs, writes down everything, and has not left his hutch since six. No stranger came
      in tonight, and the door from the front of the house was locked until Mr Quennell used his key at 10.15.


      “8.56, Gudgeon out, with jug. 8.57, Mr Daventry and Miss Poppy into telephone box. 9.12, Gudgeon in, with stout.
      9.13, Mr D. and Miss P. out of telephone box, on request. 9.24, Gudgeon, asking had the Guv'nor gone out. 9.27,
      Gudgeon again, running.”
    leads: [13]
    symbols: [veil]

  - number: 24
    kind: place
    title: The office
    text: >
      The safe is open, and contains a sandwich. On the shelf there is a gap where this year's ledger should be, and on
      the carpet a trail of small torn corners, leading towards the stairs.


      The cheque book has been overlooked. So has a long envelope from the Paragon Picture Corporation of Culver City,
      delivered by hand.
    leads: [43, 44, 49]

  - number: 25
    kind: object
    title: Mr Quennell's pince-nez
    text: >
      He surrenders them, and at once addresses his remarks to the hatstand. The left lens is cracked from side to side,
      and a chip is missing from its edge. The glass is thick at the rim and thin in the middle; held over your
      programme, it shrinks the print to dust.


      There is soot in the spring.
    strips:
      - { colour: green, edge: left }

  - number: 26
    kind: person
    title: Bulmer, the carpenter
    text: >
      “I let him down at five to nine, and off he bowls along the passage, same as every rehearsal with the band. Tyres
      clean as a plate; I'd washed them myself, for the stage carpet. Then I was up top the whole interval, changing the
      set with Watts and the fireman and the lads, all under my eye. I put my head in the corner about five past, to ask
      how long we'd got, but had to go by my own watch.


      Half past ten I goes down again. He's in the chair with his veil on, so I winds him up. You didn't speak to him
      before an entrance. And no weight of mine ever fell.”
    leads: [35, 45]

  - number: 27
    kind: place
    title: The green room
    text: >
      It is brown. There are two armchairs by the fire with a cribbage board between them, a notice forbidding the
      company to give notice, and a table with the theatre's only typewriter, which anybody may use and most do, for
      writing to agents.


      Over the mantelpiece hangs a flashlight photograph of the whole establishment, taken on Monday.
    leads: [33, 46]

  - number: 28
    kind: object
    title: Miss Lorne's gloves
    text: >
      White kid, to the elbow. The backs are immaculate. Both palms have been wetted and have dried stiff, with a tide
      mark of the palest pink, such as one might get from rouge, or cheap velvet, or a very little claret.


      Dr Amory, passing with his bag, sniffs at them and asks if he may borrow one.
    strips:
      - { colour: red, edge: top }

  - number: 29
    kind: person
    title: Mr Horace Fitch
    text: >
      He has played solicitors since 1889, and is often consulted. “I have never before gone on without my spectacles.
      Oh, not to see with, dear lady, I have the eyes of a hawk. They are a property: plain steel rims and window glass.
      No use to a living soul. Ferris swears that he put them on the table in the passage with the other Act Two things,
      and when the tray came up they were gone. Who would steal such a thing?


      The first interval? In the green room, from end to end, losing fourpence at cribbage to Sybil Lorne.”
    leads: [27, 30]

  - number: 30
    kind: person
    title: Ferris, in the property room
    text: >
      He is white to the elbows with plaster of Paris, which smells of nothing and gets everywhere. “I laid the Act Two
      tray outside at ten to nine, all correct. Then me and the boy were in here with the door shut, mending the parrot.
      You can't hear yourself think under that band.


      Wet? It's no business to be wet. Cold glass sweats under the lights, so I stand it by a fire down here from half
      past seven, whichever fire I'm let. I fetched it at ten past nine, and took it up by the cup. It was on the stage
      all Act Two, and it's been under lock and key since.”
    leads: [31, 47]
    strips:
      - { colour: yellow, edge: left }

  - number: 31
    kind: person
    title: Nipper, the call-boy
    text: >
      He is fourteen, and this is the happiest night of his life. He was shut in the property room with Mr Ferris from
      ten to nine until ten past, and swears that the Act Two tray was complete when they closed the door.


      “I knocked at Number One for Act Two, and Mr Gudgeon says ‘He's resting’, through the keyhole. Second interval, I
      see Mr Gudgeon come up from below, shaking his head, and Mr Daventry go down, and her ladyship nip into Number One
      with a nail file. Everyone knew where the Guv'nor went of an interval, bar her ladyship. He called it going to
      hear the music.”
    leads: [21, 36]

  - number: 32
    kind: object
    title: The curtain speech
    text: >
      “Ladies and gentlemen, I am quite unprepared. (Wait.) You have been kind to an old actor. (Wait for ‘No, no!’)”


      The third paragraph runs: “And now I have a confession to make. There is one in this theatre tonight who long ago
      entrusted me with something precious, and whose name ought by rights to have been joined with mine. I ask that
      person to come forward.”


      It has been struck out, in Sir Hector's own purple ink. In the margin he has put: “Thank the cleaners.”
    leads: [24]
    symbols: [blue pencil]

  - number: 33
    kind: object
    title: The typewriter
    text: >
      An elderly Imperial. You type “The Lord Chamberlain regrets”, from habit, and every e jumps.


      The basket holds an apology from Mr Daventry, a threat from Mrs Tibbs, and several pages of the play. Mr Fitch,
      from his armchair, says that there are only two people in the company who have never touched the thing: Sir
      Hector, who thought it menial, and Miss Lorne, who thinks it is listening.
    strips:
      - { colour: violet, edge: left }

  - number: 34
    kind: object
    title: The thing in the tyre
    text: >
      You work it out with a hatpin. It is a piece of glass, the shape of a slice of cake and no longer than your
      thumbnail. The outer edge is thin, curved and neatly bevelled, as if to sit in a rim; towards the point it grows
      much thicker. Sir Hector's watch is whole, and he never wore so much as a monocle.


      You lay it on your programme, and the word “disinfected” leaps up at twice its size.
    leads: [55]
    strips:
      - { colour: green, edge: right }

  - number: 35
    kind: object
    title: The counterweight
    text: >
      Fourteen pounds of rusty iron, the shape of a brick. You are meant to think that it fell from the trap's rope, but
      the rope has all its weights, and this is a spare from the stack by the door.


      One face is bloody. The blood lies in streaks, and has the print of a fine net in it, like the lining of a wig. It
      is the work of someone who knows how an accident ought to look from the stalls.
    strips:
      - { colour: red, edge: left }

  - number: 36
    kind: place
    title: The passage below stage
    text: >
      Level stone from end to end, with a stair at each. So many policemen have walked along it that it has no more to
      tell than Oxford Street.


      You leave the trap room behind, and tread on a drain cover, which clanks. A foot might step over it, but a wheel
      could not. Here is the wardrobe; then the property room, with a bare table outside it, in reach of anybody
      passing; then the band room; and last, down six steep steps, the boiler.
    leads: [22, 30, 48, 49]

  - number: 37
    kind: object
    title: The prompt book
    text: >
      A model of its kind, in small, clean type, with one corner newly crushed. It agrees with your licensed copy to the
      comma: here is the warm place, and here, on page 61, “The dead do not interrupt.” No other reading has ever been
      pencilled in or rubbed out.


      Every cue has a little box beside it, to be ticked when given. Act One is ticked from end to end, each tick dead
      in its box. Act Two has three ticks, somewhere in the margin, and then no more.
    symbols: [blue pencil]
    strips:
      - { colour: violet, edge: top }

  - number: 38
    kind: person
    title: Watts, the electrician
    text: >
      “Every push in the corner lights a tell-tale on my board, so I see the whole show in little red dots. Forty-four
      cues tonight, and forty-three on the nail. The Ghost never got his. I've tested the circuit, and it's sweet as a
      nut. He must have come in by ear, and that's why he was late.


      Gave everybody a turn, mind, that voice coming out of the dark. Something went over with a bang right under my
      perch. You'd think they'd be used to it, after three weeks' rehearsal.”
    symbols: [veil]

  - number: 39
    kind: person
    title: Lady Mountjoy, again
    text: >
      “The policy lapsed in August; he spent the premium on a bust. You may telephone and ask. As for the second
      interval, if you must have it, I was burgling. He pawned my pearls to put this play on, and today he came into
      money and got them out again, and I heard that they were meant for an American actress. So I took them out of his
      drawer.


      The room was empty, and I remember thinking how nice it smelt. As a rule, by that time of night, it is all cigar.”

  - number: 40
    kind: object
    title: The gramophone record
    text: >
      “Sir Hector Mountjoy as the Ghost. Recorded in August.” The machine stands within a foot of the speaking pipe, and
      it is wound up. The Inspector, who reads detective stories, turns pale.


      You lower the needle. “I am in HELL,” says Sir Hector, with relish, “and so is the bishop,” and sweeps on without
      a breath for three minutes and ten seconds.
    symbols: [veil]
    strips:
      - { colour: blue, edge: left }

  - number: 41
    kind: object
    title: The bronze head
    text: >
      Sir Hector as Julius Caesar, and so for once without a wig. The crown is as round and smooth as a cannon ball, and
      has been polished this very day. You take it by the ears, and the shelf creaks: it is held down by four screws,
      which have been painted over.


      Behind it is a copy of his will. Gudgeon has five hundred pounds, “if there should be so much”, and the nation has
      the bust.
    strips:
      - { colour: red, edge: left }

  - number: 42
    kind: object
    title: Mrs Tibbs's work table
    text: >
      A wig block, round and smooth, which you seize hopefully and nearly throw at the ceiling, for it is made of cork.
      A spilt box of French chalk, which is silky between the fingers and has no smell.


      And, folded into the hem of a petticoat and firmly sewn there, a pair of strong steel spectacles, unbroken. Mrs
      Tibbs puts them on, and says that you are older than she had thought.
    strips:
      - { colour: yellow, edge: left }
      - { colour: green, edge: left }

  - number: 43
    kind: object
    title: The cheque book
    text: >
      The stubs are in Sir Hector's purple ink, and read like the memoirs of a man falling downstairs. Wine merchant,
      something on account. Tailor, something on account. Sculptor, in full.


      One entry comes round every Friday: “S.L., £1.” It begins only in March, the week that he announced he was writing
      a play. Miss Lorne's salary is drawn separately, under “The Lorne woman”.

  - number: 44
    kind: object
    title: The long envelope
    text: >
      An agreement, signed at the Savoy at three this afternoon. Paragon Pictures will pay five thousand pounds for The
      Late Lord Ambrose, five hundred of it down. They propose to move the action to Kentucky and make the Ghost a
      horse.


      Clause 9 has been initialled in purple: “The Vendor warrants that no other person has any claim upon the Work, and
      should any such claim be admitted, all sums shall be repaid forthwith.”
    symbols: [blue pencil]

  - number: 45
    kind: place
    title: The thunder run
    text: >
      Forty feet up a ladder, which you climb while the constable looks the other way. Thunder is made at the Halcyon as
      it was for Garrick, by rolling cannon balls down a wooden trough. There are six, each the size of a grapefruit,
      and six places in the rack.


      You lift one. It is as rough as a nutmeg grater, and your glove will never be the same colour again.
    strips:
      - { colour: red, edge: left }

  - number: 46
    kind: object
    title: The photograph
    text: >
      Sir Hector and, in the distance, his company. Lady Mountjoy, bare-faced and gracious, is smiling a little to one
      side of the camera. Mr Daventry is looking at Miss Poppy. Miss Lorne is looking at Sir Hector, and it is a wonder
      that the plate did not crack.


      The staff are at the back, and the flash has been unkind to those in glasses. Mr Quennell seems to have no eyes at
      all, while Mrs Tibbs and Miss Sayle, side by side, gaze out like a pair of owls. Gudgeon is holding Sir Hector's
      hat.
    strips:
      - { colour: green, edge: left }

  - number: 47
    kind: object
    title: The locked cupboard
    text: >
      Ferris keeps here whatever is borrowed or drinkable. A silver tea service; a decanter of cold tea; a tambourine;
      Madame Zelma's trumpet, which is cardboard; and Messrs Adler's crystal, five inches through, for which you need
      both hands. It has not a chip or a mark on it.


      It sits in an ebony cup lined with black velvet. You press the velvet with a finger, and it is still damp.
    strips:
      - { colour: red, edge: bottom }

  - number: 48
    kind: place
    title: The band room
    text: >
      The musicians live here during the acts, playing nap, and go up to the pit in a body for the intervals. There is a
      gas fire with a broad fender, a sink with a dripping tap, and a roller towel that somebody has pulled round so
      that the clean part shows. A tooth glass has rolled under the table.


      The case of the double bass stands in the corner like a spare coffin. The conductor is still here, with his coat
      on, waiting to complain to someone.
    leads: [51, 52]

  - number: 49
    kind: place
    title: The boiler room
    text: >
      Six steps down, and black with coke dust, which you carry away on both shoes. The furnace has been fed so
      generously that it is choking. With the tongs you draw out the back of a ledger, and part of a page: “Mrs
      Vansittart, 25 per cent. Col. Hume, 40 per cent. The Misses Abney, 50 per cent. Lord Frome, 35.”


      Somebody has followed you down the steps, and missed the last one.
    draws: [50]

  - number: 50
    kind: person
    title: Mr Quennell owns up
    text: >
      “I sold a hundred and fifty per cent of the play. It seemed so safe! He had never written a line; it was bound to
      close on Saturday, and nobody asks for a share of a loss. And then I stood at the back tonight and heard them
      laughing. It is a masterpiece, Miss Pell. I am ruined.


      I came through at a quarter past ten to burn the books, and walked into the furnace door.” He shows you the crack
      in his pince-nez, and the chip, which he has kept in his waistcoat. It fits. You need trouble with them no
      further.
    removes: [25]

  - number: 51
    kind: object
    title: The double-bass case
    text: >
      It has a compartment for spare strings, with a small brass lock, which has been left undone. Inside is a bottle of
      very old whisky with the cork out, and one large drink gone.


      On the floor in front of it, a cake of something like amber has been knocked down and run over. It has burst into
      a pale powder, and the whole corner smells like Bournemouth.
    strips:
      - { colour: yellow, edge: left }

  - number: 52
    kind: person
    title: Herr Kroll, the conductor
    text: >
      “Ten players I have, and all ten were under my stick for both intervals; and during the acts we are all in here
      together, so nobody can say anything. I wish to report a vandalism. You heard the Sullivan? You heard my bass, how
      he slid about? He has no rosin! For the Wagner he had rosin. He comes down, he looks, he weeps; all through the
      second act he is weeping, it spoils the cards.


      The whisky? I know of no whisky. We are paid half a crown a week each to know of no whisky.”

  - number: 53
    kind: person
    title: Mr Pym, on the telephone
    text: >
      You have met this play before, parrot and all. It has been nagging at you all night, and so you ring St James's
      Palace, and send the night clerk down to the cellar to look under Parrots.


      He is gone for twenty minutes. “The Empty Chair, Miss Pell, by a Sidney Lea. You passed it yourself in 1921, for
      one night, by amateurs, at Buxton. Never printed. No address for the author, and no one seems to have met him.
      There's an old lord, and a séance. Shall I read you a bit? ‘Do go on, Madame Zelma. The dead are such good
      listeners.’ I say, that's rather neat.”

  - number: 54
    kind: person
    title: Gudgeon, again
    text: >
      He has been waiting for you in the corridor, and he speaks to your top button.


      “I've nothing to add, miss. Only, supposing a gentleman had been taken thirsty before, at Leeds, say, and Hull.
      And supposing a person had looked in on him later, and seen him sat in the dark with his veil on, and thought, let
      him sleep it off. That person would feel it, wouldn't he? Not having gone in.


      Forty-six years on the stage, and never missed a cue. That's what they'll put. I'd like it left so.”

  - number: 55
    kind: person
    title: The Inspector's spare constable
    text: >
      “I'm charging Daventry at one o'clock,” says Inspector Crake, “and if it will keep you quiet until then, you may
      have Perkins. He's good for one errand.”


      Perkins is large and willing. He can go through the dustbins and fire buckets for anything thrown away tonight, or
      he can take your piece of glass round to his uncle, who keeps an optician's in Long Acre. He cannot do both.
    leads: [56, 57]

  - number: 56
    kind: object
    title: Perkins searches the buckets
    text: >
      He returns wet to the shoulder, with two hundred cigarette ends, a set of teeth that nobody has claimed since the
      pantomime, and this, from the fire bucket at the foot of the prompt stair: a spectacle frame of plain steel, such
      as half London wears.


      It has been run over. One rim is empty, and the other holds a thick lens, starred across. There is no rust on it
      at all.
    removes: [57]

  - number: 57
    kind: person
    title: Perkins wakes his uncle
    text: >
      He returns with a message, which he has learnt by heart.


      “Uncle says glass like that is for long sight, and bad. The party could walk about all right without, in a place
      they knew, and tell one face from another. But they couldn't read print, nor write straight, not to save their
      life. He says they'd wear them all day long, and people would notice at once if they left them off. And he says do
      you know what time it is.”
    removes: [56]

connections:
  - cards: [6, 35]
    conclusion: >
      The weight is all corners and rust, and the wound has neither. The blood was wiped on afterwards, to make you
      think that he died where he was left.
  - cards: [6, 28]
    conclusion: >
      Dr Amory drips something on the glove, and it turns blue. The pink is blood, much diluted with water, and Miss
      Lorne has not so much as a scratch.
  - cards: [28, 47]
    conclusion: The velvet is black, and its dye is fast. Whatever turned the gloves pink, it was not that.
  - cards: [5, 9]
    conclusion: Twice in one evening you have heard the same word given the same extra syllable.
  - cards: [5, 37]
    conclusion: The line that you heard from the corner is not in the book, and never has been.
  - cards: [14, 33]
    conclusion: The note was typed on this machine, by somebody who belongs to the theatre and is willing to touch it.
  - cards: [15, 51]
    conclusion: The powder on the tyres is a string player's rosin.
  - cards: [34, 46]
    conclusion: A lens that enlarges print enlarges the eye behind it too. Plain glass would do neither.

solution: >
  Enid Sayle wrote The Empty Chair at twenty-seven, shuffled her name into Sidney Lea, and saw it acted once. She sent
  it to Sir Hector Mountjoy, who gave her a job as his prompter and kept it in a drawer. This March, being nearly
  bankrupt, he took it out, changed the title and a few of the best lines, and explained that no one would come to a
  play by a nobody. Let it open under his name; she should have a pound a week, and on the first night he would call her
  before the curtain. He may even have meant it, until the Americans gave him lunch.


  At 8.55 he sank through the trap and wheeled himself to the band room, where he kept his whisky. At nine she slipped
  down the prompt stair for her answer. He gave it over his shoulder, with a glass in his hand: he was going to thank
  the cleaners. The crystal was warming on the fender.


  Her spectacles fell as she struck, and in turning the chair she ran over them, as he had already run over the rosin.
  She rinsed the crystal and put it back, wheeled him to the trap room, smeared a spare weight, and drew the veil over
  him. She could not appear without spectacles, so she took Mr Fitch's from the tray and dropped her own in a fire
  bucket. By ten past nine she was on her stool, unable to read a word. It hardly mattered. She knew the play.


  She had planned no alibi. She expected the Ghost to be silent and the accident to be discovered, and did not think to
  ring for him. But Gudgeon, who supposed that his master was drunk again, spoke the part down the pipe, in the only
  version that he had learnt, and afterwards lied to keep a great man's record clean. She dropped the book. Eleven
  minutes later, still shaken, she was asked for a line, and gave her own.


  The rest was ordinary theatrical life. Mr Daventry asked a dead man for his daughter's hand. Lady Mountjoy stole her
  own pearls. Mr Quennell burnt the books, Mrs Tibbs sewed up her glasses, and Miss Lorne had merely the wrong initials.


  “I should have spoken before they charged him,” said Miss Sayle; and you believe her, for she had been sure of his
  innocence from the start. “Did you really think that my line was better?” You tell her that you wrote so at the time.
  The play runs for two years, under its own name, and hers. The jury, several of whom have seen it, bring in
  manslaughter.
