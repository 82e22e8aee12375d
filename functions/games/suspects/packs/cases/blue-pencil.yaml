# SPOILERS. This file is the whole case, solution included. Play it before you read it.
title: The Blue Pencil
detective: Miss Augusta Pell
blurb: >-
  London, 1934. An actor-manager rises through the stage on his first night, dead, and the censor has it all written
  down.
difficulty: medium
credit: Written by a language model.

introduction:
  text: >
    London, Thursday the 15th of November, 1934.


    You are Miss Augusta Pell, for nineteen years a reader of plays in the Lord Chamberlain's Office. Nothing may be
    said on an English stage until your department has removed the best of it; and when a management is not to be
    trusted, you are sent to Row C with the licensed text, a watch and a blue pencil, to note every departure.


    No management is less trusted than Sir Hector Mountjoy's, by you or by its creditors. Tonight at the Halcyon he has
    opened in The Late Lord Ambrose, as a peer who sinks through the floor in a Bath chair, makes himself a nuisance to
    his family, and at the end of Act Three rises again, under a grey gauze, to denounce his heirs.


    At 10.35 he rose. The heirs cowered. He held the pause for so long, and with such restraint, that two critics had
    already written “his finest work” when Lady Mountjoy lifted the gauze, and the curtain came down with a run.


    It is now a quarter past eleven. The police have sent the audience home, but nobody has ever found the courage to
    send you anywhere. A great deal was said and done tonight that was not in the script, and you have it all written
    down.
  draws: [1]
  leads: [2, 3, 4]

questions:
  - ask: Who killed Sir Hector?
    thing: Miss Sayle
    answer: Miss Enid Sayle, the prompter.
    support: [28, 48, 50, 52, 53, 54, 55, 56, 58]
    reasoning: >
      The chair ran over a strong lens, of the kind that enlarges (28, 48), and before Act Two a pair of plain-glass
      spectacles vanished from the passage (50). Somebody who is never seen without spectacles had to go on being seen
      in them. The darts team has four pairs of enormous eyes (54); tonight three still have them, and Miss Sayle's are
      small (58). After Act One she could not find the boxes in her own book (55). She seems too young for a grievance
      of thirteen years, but it was a schoolgirl's, and it was her school (45, 53, 54).


      Lady Mountjoy did tread in the rosin and handle the crystal (35), but she was in pins until ten past nine, two
      minutes before Ferris came for it, and her spectacles are whole (47, 56). The typewriter in her room is Miss
      Sayle's (55), and the line that she claimed was a prompt (56). Miss Lorne's lorgnette was broken at Easter (49).


      Everyone else was in company, or out of the building, in the first interval (26, 46, 47, 50, 52, 58). Bulmer
      swears to Miss Sayle, but he will swear to a cardigan (54), and at five past nine there was nobody in the corner
      to stop the Valkyries (52). And she gave every cue in Act Two but the Ghost's, and dropped the book when he spoke
      (54, 55): one does not ring for a man one knows to be dead.
    samples:
      right:
        [
          "Enid Sayle, the prompter",
          "Miss Sayle, who signed herself S.L.",
          The woman in the prompt corner,
          "Enid, who wants credit",
          Sayle,
          It was the prompter,
          Miss Sale,
        ]
      wrong:
        [
          Sidney Lea,
          Mr Quennell,
          Sybil Lorne,
          the dresser,
          not Miss Sayle,
          Sayle or Watts,
          The prompter or the medium,
          Sayle and the business manager,
        ]

  - ask: In which act or interval was he killed?
    thing: the first interval
    answer: In the first interval.
    support: [15, 30, 34, 42, 47, 49, 50, 51, 52, 56]
    reasoning: >
      Three people say that he was alive in the second interval. Lady Mountjoy found an empty room (56), and Mr Daventry
      talked to a gauze (34). That leaves Gudgeon, the answer to the telegram and the Ghost, and they are all the same
      witness. Gudgeon found him dead when he took the telegram down, and can do his master's handwriting (23, 51); and
      the voice came down a pipe, meekly spoke the line that Sir Hector had sworn not to speak, and said “mischievious”,
      as Gudgeon does (5, 46, 50, 51).


      The chair crushed the rosin (15, 30), and the bass player was already weeping over it during Act Two (52). The
      band room had been empty only once by then. And there was blood on the stage from the first minute of the séance
      (42, 47, 49), as there was on Lady Mountjoy's cuffs before it (35, 56).
    samples:
      right:
        [
          "In the first interval, between Acts One and Two",
          The interval after Act One,
          During the Wagner,
          1st interval,
          interval 1,
          first intermission,
          between act 1 and act 2,
          before Act Two,
        ]
      wrong:
        [
          Act Two,
          Act One,
          Third,
          the second interval,
          after Act Two,
          The second or first interval,
          Act One or the first interval,
          Wagner or Sullivan,
        ]

  - ask: In which room was he killed?
    thing: the band room
    answer: In the band room.
    support: [6, 15, 16, 26, 30]
    reasoning: >
      The chair left the trap room with clean tyres and came back with white ones (16, 26), and it cannot manage steps.
      The powder is neither Mrs Tibbs's chalk nor Ferris's plaster, but rosin, which is tacky and smells of pine (15,
      22, 29, 30). He had a large whisky within five minutes of his death (6), and he kept it in the case of the double
      bass, and never put the bottle away (14, 30).
    samples:
      right:
        [
          "The band room, where he kept his whisky",
          The musicians' room,
          bandroom,
          band,
          orchestra room,
          In the band's room below the stage,
        ]
      wrong: [The orchestra pit, the trap room, boiler, his dressing room, Band room or trap room, not the band room]

  - ask: With what?
    thing: the crystal
    answer: The crystal from the séance.
    support: [6, 22, 33, 42, 47, 49, 56]
    reasoning: >
      The wound was made by something heavy, round, polished and broader than a fist (6, 33). The counterweight has
      corners, the cane is too small, the wig block is cork, the thunder ball is blackleaded and Hobday had the
      foot-warmer. The bronze head was still upstairs when the second interval began (56), when he had been dead for
      most of an hour, and it got wet in a fire bucket (49).


      The crystal had been stood by a fire to keep it dry; and since Mrs Tibbs will not share hers, that was in the band
      room (22, 47, 56). Yet it came on wet: it had been under the tap. What ran down into its cup stained Lady
      Mountjoy's cuffs and Miss Lorne's new gloves with blood (35, 42, 47, 49, 56). Nine hundred people then gazed at
      the weapon for forty minutes.
    samples:
      right:
        [
          The medium’s crystal ball from Act Two,
          Madame Zelma's ball,
          The fortune-teller's ball,
          crystal ball,
          the glass globe,
          She hit him with the crystal,
        ]
      wrong:
        [
          A ball,
          the cannon ball,
          the thunder ball,
          the bust,
          his cane,
          The crystal or the iron weight,
          The bronze head or the crystal,
        ]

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
          uncredited,
          her work,
          plagiarism,
          plagiarised,
          recognition,
          Empty Chair,
          Lord Ambrose,
          Sidney Lea,
          ghostwriter,
          ghostwrote,
          ghost wrote,
          ghostwritten,
          comedy,
          her writing,
          her story,
          she wrote it,
          not credit,
          never credited,
          no credit,
          without credit,
          not give her credit,
          not give credit,
          never gave her credit,
          not get credit,
          never got credit,
          not be credited,
          not going to credit,
          without giving her credit,
          not give her any credit,
        ]
      - [
          stole,
          stolen,
          steal,
          theft,
          wrote,
          written,
          author,
          authorship,
          playwright,
          writer,
          credit,
          uncredited,
          plagiarism,
          plagiarised,
          her name,
          ghostwriter,
          ghostwrote,
          ghostwritten,
          acknowledge,
          recognition,
          passed off,
          passed it off,
          her play,
          her script,
          play from her,
          as his own,
          was hers,
          was Sidney Lea,
          is Sidney Lea,
          claimed he wrote,
          pretended he wrote,
          not acknowledge,
          never acknowledged,
          without acknowledgement,
          no recognition,
          not admit,
          not name her,
          not reveal,
          really hers,
          not keep,
        ]
    wrong:
      [
        she stole,
        she had stolen,
        Enid stole,
        Sayle stole,
        she plagiarised,
        she copied,
        she took credit,
        she had plagiarised,
        stole his,
        steal his,
        he wrote,
        Hector wrote,
        wrote her out,
        stole money,
        insurance,
        affair,
        mistress,
        lover,
        jilted,
        marry,
        inheritance,
        blackmail,
        embezzlement,
        fraud,
        oversold,
        savings,
        accountants,
        backers,
        close the play,
        pearls,
        wages,
        son,
        Nipper,
        boy,
        illegitimate,
        mother,
        father,
        their child,
        his child,
        sacked,
      ]
    support: [5, 38, 39, 53, 54, 55, 56, 57]
    reasoning: >
      Unable to read the book, the prompter gave a line as she knew it by heart, and it was the line as it stood in The
      Empty Chair, a play licensed thirteen years ago for a single night at her school, and borrowed by Sir Hector (5,
      53, 54, 55, 56). Its author, Sidney Lea, is made of the same nine letters as Enid Sayle, and is the S.L. of the
      note, which came from her typewriter (38, 55).


      The “best thing that I ever made” is not Nipper, for whom Sir Hector paid seven and six, and the pound a week is
      not his wife's dress money. It began with the play, and was charged to it (49, 57). He had meant to own up in his
      curtain speech; but this afternoon he sold the film rights, on terms that allowed no other author, and struck the
      paragraph out (24, 39, 57).
    samples:
      right:
        [
          "He stole her play, The Empty Chair, sold the film rights and would not give her the credit",
          She was jealous that he took the credit for her play,
          He took the play from her,
          He claimed the play as his own,
          She is Sidney Lea and really wrote the play,
          Plagiarism,
          He never acknowledged her as the author,
          She got no credit for the play,
          He wouldn't admit that she wrote the play,
          He passed off her work as his,
          He claimed he wrote her play,
          She wrote it and he did not credit her,
          The comedy is really hers,
          She wanted her name on the play,
        ]
      wrong:
        [
          He took the money from the play,
          He claimed that her work was poor,
          She was his mistress,
          "He stole her play, or it was a love affair",
          He wrote the play and she stole it,
          She stole his play,
          Sir Hector wrote the play and Enid stole it,
          She plagiarised his script,
          She took the credit for his play,
          He would not acknowledge their son,
          To hide the fraud and close the play,
          For the insurance,
          He wrote her out of the play,
          She did not write the play,
          He would not say at the end of the play that she was the mother,
        ]

things:
  - kind: person
    name: Miss Sayle
    also:
      [
        Sayle,
        Enid,
        Enid Sayle,
        Miss Enid Sayle,
        the prompter,
        prompt,
        Sale,
        Sayles,
        the prompt girl,
        the prompt lady,
        the prompt woman,
        the promptress,
        the woman in the prompt corner,
        the lady in the prompt corner,
        the girl in the prompt corner,
        the woman with the prompt book,
      ]
  - kind: person
    name: Mr Basil Quennell
    also:
      [
        Quennell,
        Basil,
        Basil Quennell,
        Mr Quennell,
        the business manager,
        the manager,
        Quenell,
        the man in the stage box,
        the bookkeeper,
      ]
  - kind: person
    name: Miss Sybil Lorne
    also:
      [
        Lorne,
        Sybil,
        Sibyl,
        Sybil Lorne,
        Miss Lorne,
        the medium,
        Madame Zelma,
        Zelma,
        the fortune teller,
        the clairvoyant,
        the psychic,
        the woman in the turban,
      ]
  - kind: person
    name: Mr Rupert Daventry
    also:
      [
        Daventry,
        Rupert,
        Rupert Daventry,
        Mr Daventry,
        the juvenile lead,
        the nephew,
        Toby,
        the juvenile,
        the young actor,
      ]
  - kind: person
    name: Lady Mountjoy
    also:
      [
        Cordelia,
        Frayne,
        Cordelia Frayne,
        Cordelia Mountjoy,
        Lady M,
        his wife,
        the wife,
        the widow,
        Lady Ambrose,
        her ladyship,
        Hector's wife,
        Sir Hector's wife,
        Mrs Mountjoy,
        the leading lady,
        Poppy's mother,
      ]
  - kind: person
    name: Miss Poppy Mountjoy
    also:
      [
        Poppy,
        Poppy Mountjoy,
        Miss Poppy,
        Miss Mountjoy,
        his daughter,
        the daughter,
        the parlourmaid,
        Violet,
        the maid,
        Hector's daughter,
        Sir Hector's daughter,
      ]
  - kind: person
    name: Gudgeon
    also: [Mr Gudgeon, the dresser, his dresser, the valet, Hector's dresser, Sir Hector's dresser]
  - kind: person
    name: Mr Horace Fitch
    also: [Fitch, Mr Fitch, Horace, Horace Fitch, the solicitor, Mr Tulk, Tulk]
  - kind: person
    name: Mrs Tibbs
    also: [Tibbs, the wardrobe mistress, the wardrobe lady, the seamstress, the wardrobe woman, the costume lady]
  - kind: person
    name: Ferris
    also:
      [Mr Ferris, the property man, the property master, the props man, the prop master, the prop man, the props master]
  - kind: person
    name: Bulmer
    also: [Mr Bulmer, the carpenter, the master carpenter]
  - kind: person
    name: Watts
    also: [Mr Watts, the electrician, the lighting man]
  - kind: person
    name: Herr Kroll
    also: [Kroll, the conductor, the bandleader, the band leader, the bandmaster]
  - kind: person
    name: Sergeant Hobday
    also: [Hobday, the doorkeeper, the doorman, the stage doorkeeper]
  - kind: person
    name: Nipper
    also: [the call-boy, callboy, Albert, the boy]
  - kind: person
    name: the fireman
    also: [the firefighter]
  - kind: person
    name: Sir Hector
    also: [Hector, Sir Hector Mountjoy, Hector Mountjoy, the victim, Lord Ambrose, suicide]
  - kind: person
    name: Dr Amory
    also: [Amory, the doctor]
  - kind: person
    name: Inspector Crake
    also: [Crake, the Inspector]
  - kind: person
    name: Perkins
    also: [the constable]
  - kind: person
    name: Mr Pym
    also: [Pym, the night clerk]
  - kind: time
    name: Act One
    also: [first act, Act I, opening act, "8.30"]
  - kind: time
    name: the first interval
    also:
      [
        interval one,
        interval I,
        first intermission,
        intermission one,
        first break,
        after Act One,
        after Act I,
        after the first act,
        before Act Two,
        before the second act,
        interval after Act One,
        interval after Act I,
        interval after the first act,
        interval before Act Two,
        between Acts One and Two,
        between Act One and Act Two,
        between Acts I and II,
        between Act I and Act II,
        between the first and second acts,
        interval between Acts One and Two,
        interval between Act One and Act Two,
        Wagner,
        Wagner interval,
        the Valkyries,
        Ride of the Valkyries,
        nine o'clock,
        9 pm,
        8.55 to 9.15,
        8.55-9.15,
        first int,
        earlier interval,
        earlier of the two intervals,
        first of the two intervals,
        while the Valkyries were playing,
        while the band played Wagner,
        "9.00",
        "9.05",
        "9.10",
        five past nine,
        just after nine,
      ]
  - kind: time
    name: Act Two
    also: [second act, middle act, the séance, "9.30", half past nine]
  - kind: time
    name: the second interval
    also:
      [
        interval two,
        the second,
        last interval,
        second intermission,
        intermission two,
        second break,
        second entr'acte,
        second interlude,
        after Act Two,
        after the second act,
        before Act Three,
        before the third act,
        interval after Act Two,
        interval after the second act,
        interval before Act Three,
        between Acts Two and Three,
        between Act Two and Act Three,
        between the second and third acts,
        interval between Acts Two and Three,
        interval between Act Two and Act Three,
        Sullivan,
        Sullivan interval,
        ten o'clock,
        10 pm,
        9.55 to 10.10,
        9.55-10.10,
        second int,
        later interval,
        later of the two intervals,
        second of the two intervals,
        while the band played Sullivan,
        "10.00",
        "10.05",
        five past ten,
        just after ten,
      ]
  - kind: time
    name: Act Three
    also:
      [
        third act,
        last act,
        final act,
        third,
        three,
        "10.15",
        "10.20",
        "10.25",
        "10.30",
        quarter past ten,
        twenty past ten,
        half past ten,
      ]
  - kind: time
    name: before the play
    also: [before the show, before the performance, before Act One, the overture]
    metOn: []
  - kind: time
    name: after the play
    also: [after the show, after the performance, after Act Three, the curtain call]
    metOn: []
  - kind: place
    name: the band room
    also:
      [
        bandroom,
        band,
        band's room,
        musicians' room,
        musician's room,
        orchestra room,
        orchestra's room,
        music room,
        band rm,
        the room with the double bass,
        double bass room,
        where the band plays cards,
        where the musicians play cards,
        where the band waits,
        the musicians' rest room,
        the musicians' lounge,
        Kroll's room,
      ]
  - kind: place
    name: the trap room
    also:
      [
        traproom,
        trap,
        trapdoor room,
        trap door,
        trap rm,
        the room with the trap,
        the room with the winch,
        the room under the trap,
      ]
  - kind: place
    name: the wardrobe
    also: [wardrobe room, costume room, Mrs Tibbs's room, wardrobe rm, sewing room]
  - kind: place
    name: the property room
    also: [prop room, props, properties, Ferris's room, prop rm, property store, prop store]
  - kind: place
    name: the boiler room
    also: [boiler, furnace room, furnace, boilerhouse, boiler rm, the room with the furnace]
  - kind: place
    name: the passage
    also: [passageway, passage below stage, lower corridor]
  - kind: place
    name: dressing room No. 1
    also:
      [
        No. 1,
        dressing room one,
        his dressing room,
        Sir Hector's dressing room,
        Hector's dressing room,
        Sir Hector's room,
      ]
  - kind: place
    name: dressing room No. 2
    also: [No. 2, dressing room two, Lady Mountjoy's dressing room, Lady Mountjoy's room]
  - kind: place
    name: Miss Lorne's dressing room
    also: [Lorne's dressing room, Sybil's dressing room, Miss Lorne's room]
  - kind: place
    name: the green room
    also: [greenroom]
  - kind: place
    name: the office
    also: [manager's office, Quennell's office]
  - kind: place
    name: the stage door
    also: [telephone box, phone box]
  - kind: place
    name: the stage box
    also: [Quennell's box, the box]
  - kind: place
    name: the prompt corner
    also: [prompter's corner, prompt box, prompt desk]
  - kind: place
    name: the orchestra pit
    also: [pit]
  - kind: place
    name: the corridor
    also: [upstairs corridor]
  - kind: place
    name: the stage
    also: [onstage, the wings]
  - kind: object
    name: the crystal
    also:
      [
        crystal ball,
        glass ball,
        glass globe,
        glass sphere,
        crystal globe,
        crystal sphere,
        crystal orb,
        glass orb,
        orb,
        séance ball,
        séance crystal,
        séance crystal ball,
        medium's ball,
        medium's crystal,
        medium's crystal ball,
        Zelma's ball,
        Madame Zelma's ball,
        Zelma's crystal,
        Zelma's crystal ball,
        Madame Zelma's crystal,
        Madame Zelma's crystal ball,
        fortune-teller's ball,
        fortune-telling ball,
        scrying ball,
        gazing ball,
        prop crystal,
        prop crystal ball,
        fortune-teller's globe,
        fortune-teller's crystal,
        medium's globe,
        Zelma's globe,
        séance globe,
        clairvoyant's ball,
        ball from the séance,
        ball used in the séance,
        ball used in the Act Two séance,
      ]
  - kind: object
    name: the thunder ball
    also:
      [
        thunderball,
        cannon ball,
        cannonball,
        iron ball,
        cast iron ball,
        thunder,
        thunder run ball,
        metal ball,
        shot,
        ball from the rack,
        ball from the thunder rack,
        ball in the coke,
        iron sphere,
      ]
  - kind: object
    name: the bronze head
    also:
      [
        bronze,
        bust,
        bronze bust,
        Caesar,
        Caesar bust,
        bust of Caesar,
        bust of Sir Hector,
        statue,
        statuette,
        sculpture,
        Caesar's head,
        head of Caesar,
        bronze Caesar,
      ]
  - kind: object
    name: the loaded cane
    also: [cane, stick, walking stick, malacca, Daventry's cane]
  - kind: object
    name: the counterweight
    also: [weight, iron weight, counter weight, stage weight, spare weight]
  - kind: object
    name: the wig block
    also: [wig stand, cork block]
  - kind: object
    name: the flat iron
    also: [flatiron, smoothing iron]
  - kind: object
    name: the whisky bottle
    also: [bottle, whiskey bottle, bottle of whisky]
  - kind: object
    name: the gin bottle
    also: [bottle of gin]
  - kind: object
    name: the stout jug
    also: [jug, beer jug]
  - kind: object
    name: the winch handle
    also: [winch, crank]
  - kind: object
    name: the coal shovel
    also: [shovel, spade]
  - kind: object
    name: the tongs
    also: [fire tongs]
  - kind: object
    name: the deed box
    also: [strongbox, cash box]
  - kind: object
    name: the fire bucket
    also: [bucket, pail]
  - kind: object
    name: the parrot
    also: [plaster parrot]
  - kind: object
    name: the nail file
    also: [file]
  - kind: object
    name: the tambourine
    also: [timbrel]
  - kind: object
    name: the silver teapot
    also: [teapot]
  - kind: object
    name: the decanter
    also: [carafe, crystal decanter, glass decanter]
  - kind: object
    name: the double bass
    also: [bass, double bass case]
  - kind: object
    name: the foot-warmer
    also: [footwarmer, stone foot-warmer, hot-water bottle, stone hot-water bottle, stone bottle]
  - kind: object
    name: the prompt book
    also: [promptbook, prompt copy]
  - kind: object
    name: the Bath chair
    also: [wheelchair]
  - kind: object
    name: the rosin
    also: [resin, cake of rosin]

documents:
  - letter: A
    title: The programme
    leads: [7, 8, 12, 13, 10, 11, 22, 29, 26]
    text: |
      THE HALCYON THEATRE, St Martin's Lane. Sole lessee and manager: Sir Hector Mountjoy.
      Thursday, 15th November 1934, at 8 precisely, SIR HECTOR MOUNTJOY presents SIR HECTOR MOUNTJOY in his new comedy, THE LATE LORD AMBROSE.
      Lord Ambrose: SIR HECTOR MOUNTJOY.
      Lady Ambrose: Lady Mountjoy (Miss Cordelia Frayne).
      The Hon. Toby, a nephew: Mr Rupert Daventry.
      Madame Zelma, a guest: Miss Sybil Lorne.
      Mr Tulk, a solicitor: Mr Horace Fitch.
      Violet, a parlourmaid: Miss Poppy Mountjoy.
      Act One (8.00 to 8.55): The library. Lord Ambrose is taken from us.
      First interval (8.55 to 9.15): The orchestra, under Herr Kroll, will play selections from Wagner.
      Act Two (9.15 to 9.55): The drawing-room. Lord Ambrose objects to the arrangements.
      Second interval (9.55 to 10.10): The orchestra will play selections from Sullivan.
      Act Three (10.10 to 10.40): The library again, with full orchestra throughout. Lord Ambrose is restored to us.
      Business manager: Mr Basil Quennell. Wardrobe: Mrs Tibbs. Prompter: Miss Sayle. Properties: Mr Ferris. Master carpenter: Mr Bulmer. Electrician: Mr Watts.
      Bath chair by Carter's. Cigarettes by Abdulla. Persons wishing to take a small share in Sir Hector's productions may apply in confidence to the business manager.
      This theatre is disinfected throughout. Ladies are requested to remove their hats.

  - letter: B
    title: The fireman's plan of the theatre
    leads: [21, 24, 23, 18, 16, 22, 29, 30, 31]
    text: |
      Two floors are drawn, as seen from the audience. Two stairs join them: the O.P. stair on the left and the prompt stair on the right. There is no lift but the trap.
      Stage level. A corridor runs behind the stage. Along it, from left to right, are dressing room No. 1 (Sir Hector), dressing room No. 2 (Lady Mountjoy), the other dressing rooms, the green room, the office, and the stage door with its telephone box. The trap is towards the left of the stage. At the front, the stage box is on the left, by the O.P. stair, and the prompt corner on the right, by the prompt stair. In front of the stage is the orchestra pit, and beyond it the stalls.
      Below stage. The passage runs level from the O.P. stair on the left to the prompt stair on the right. Going from left to right you pass: the door of the trap room; a drain cover, outside the door of the wardrobe; the door of the property room, with a table beside it; the door of the band room; the thunder rack; and the door of the boiler room, which is down six steps. The band room has a second door, with steps up to the orchestra pit.
      Below stage, the wardrobe and the band room each have a fire, and the property room and the band room each have a tap. A fire bucket hangs at the foot of each stair.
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
          <rect x="30" y="328" width="100" height="50"/>
          <rect x="560" y="280" width="80" height="48"/>
          <path d="M170 328h380q-20 44-70 44H240q-50 0-70-44z"/>
          <rect x="160" y="248" width="60" height="50" stroke-dasharray="5 4"/>
          <path d="M30 258h50v70H30zM640 258h50v70h-50z"/>
          <path d="M30 272h50m-50 14h50m-50 14h50m-50 14h50M640 272h50m-50 14h50m-50 14h50m-50 14h50" stroke-width="1"/>
        </g>
        <path d="M70 144h28m83 0h28m82 0h28m82 0h28m77 0h28m82 0h28M690 95v28M85 178h36m478 0h36M88 328h30M560 292v24M640 292v24" stroke="#fffaf0" stroke-width="4"/>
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
        <text x="80" y="358">Stage box</text>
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
            <rect x="536" y="572" width="64" height="14"/>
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
        <text x="568" y="567" font-size="12">thunder rack</text>
        <text x="520" y="719" font-size="12">up to the pit</text>
        <text x="60" y="678" font-size="12">O.P. stair</text>
        <text x="654" y="678" font-size="12">Prompt stair</text>
        <path d="M200 466h18l-9-18zM584 690h18l-9-18zM190 771h18l-9-18z" fill="#b3361f"/>
        <g fill="#27519b"><circle cx="514" cy="456" r="7"/><circle cx="594" cy="608" r="7"/><circle cx="310" cy="763" r="7"/></g>
        <path d="M38 556h16l-3 16H41zM666 556h16l-3 16h-10zM410 755h16l-3 16h-10z" fill="#6b6257"/>
        <g text-anchor="start"><text x="216" y="769">fire</text><text x="325" y="769">tap</text><text x="434" y="769">fire bucket</text></g>
      </svg>

# Cards 2 to 31 each carry a footlight and cards 32 to 46 a veil, so that no order of play opens a stage early.
symbols:
  - { name: footlight, needed: 30, unlocks: 32, forced: true }
  - { name: veil, needed: 15, unlocks: 48, forced: true }
  - { name: blue pencil, needed: 3, unlocks: 53 }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: >
      Miss Pell's rules for reading, which serve as well for murder.


      One: attend to the words actually used. Two: everybody has something to hide, and it is very seldom a corpse.
      Three: where two cards have strips of one colour on facing edges, lay them together; it costs nothing. Four: be
      brief. Give one answer to each question, and do not mention its rivals.


      This card is not counted. You have your programme; it cost you sixpence, and you may as well read it.
    opens: [A]

  - number: 2
    kind: person
    title: Inspector Crake
    text: >
      “Dressed up as an accident, ma'am, but it's murder, and it's simple. His wife and his dresser had him upstairs
      until the second interval. Down he goes to the trap room; down goes young Daventry after him, with a loaded cane;
      and there you are.”


      And if he outlived the interval? “Then nobody did it. The whole cast is on the stage all through Act Three, the
      staff are at their posts, and Mr Quennell is in his box in full view. Most helpful, Mr Quennell has been. Talk to
      any that my sergeant has finished with, and take the fireman's plan; the place is a rabbit warren.”
    leads: [7, 19]
    opens: [B]
    symbols: [footlight]

  - number: 3
    kind: object
    title: The body
    text: >
      He sits centre left, where the trap delivered him, and even now he has found the light. Under the gauze he wears a
      plum-coloured smoking jacket, with a rug over his gouty foot and a telegram lying open on the rug. The back of the
      wig is crushed and sodden; it has kept nearly all the blood to itself. His hands are unmarked, and his expression
      is that of a man who has just had the last word.


      Somebody coughs at your elbow.
    draws: [6]
    leads: [14, 15, 16]
    symbols: [footlight]

  - number: 4
    kind: object
    title: Your report on Act One
    text: >
      “8.09. Sir H. says ‘damned bishop’, which we cut. 8.24. Says it again. 8.31. Parlourmaid's skirt not as described
      to us. 8.40. Sir H. restores the whole passage about the bishop's housekeeper, with faultless diction, looking at
      me. 8.50. Parrot dies. No objection.


      8.53. Uproar. The Times, behind me, says aloud that it will run for two years. Mr Quennell, the manager, hears
      this in the stage box. He takes off his pince-nez, puts them on again, and sends for brandy. Joy takes some people
      so.”
    leads: [5, 10]
    symbols: [footlight]

  - number: 5
    kind: object
    title: Your report on Act Two
    text: >
      “9.22. Solicitor drops a line, and reads the will. 9.26. Séance. Nephew holds parlourmaid's hand longer than the
      spirits require. 9.30. The Ghost. Sir H. at the top of his form, upstaging everybody from beyond the grave. Gets
      the longest laugh of the night, on ‘I am in a warm place’, and waits it out to the last titter. 9.35. Nephew, for
      ‘my late uncle’, says ‘my old uncle’. 9.41. Lady M., for ‘The dead do not interrupt’, says ‘The dead are such good
      listeners’, and looks pleased with herself. 9.48. Parlourmaid says ‘Lawks’, for ‘Lor’.


      9.55. Seven curtains. House in raptures. Mr Quennell, in his box, with his head in his hands.”
    leads: [12, 17]
    symbols: [footlight]
    strips:
      - { colour: black, edge: right }

  - number: 6
    kind: person
    title: Dr Amory
    text: >
      “One blow, from behind and above, as he sat. Anybody could have done it, with the right thing in both hands. And
      the right thing is heavy and rounded, with no edge to it, and broader than my fist.


      When? It's like an oven under that stage, and I shan't swear to anything until I've had him on a table. I'll tell
      you one thing, though. I forbade him whisky in June, and he had a large one not five minutes before he died.”
    symbols: [footlight]
    strips:
      - { colour: red, edge: right }

  - number: 7
    kind: person
    title: Mr Rupert Daventry
    text: >
      The juvenile lead is handcuffed to a radiator and being brave about it. Yes, he had his notice on Monday, for
      being taller than Sir Hector.


      “But I only went below to ask for Poppy's hand. Seven minutes past ten, that was. He was in the trap room, in his
      chair, and I put it to him as man to man, and he gave us his blessing. Why should I kill a fellow who'd just done
      that? Then they called Act Three, and I bolted, and dropped my stick. I was on the stage from then on. You saw me.
      I hope you saw me?”
    leads: [13, 19]
    symbols: [footlight]

  - number: 8
    kind: person
    title: Lady Mountjoy
    text: >
      She has found something black, and is being wonderful in it. “Twenty-six years, and I never once got to the end of
      a sentence. I shan't know how they come out.


      I kept him off the whisky, at least. I searched daily, and there is not a drop on this floor. And we parted
      friends. I went in to him as the second interval began, and he fastened these pearls on me himself, and said that
      I had been audible. He was in such spirits! He said that tomorrow he would go into the figures at last, and find
      out why we are always so poor.”
    leads: [9, 21]
    symbols: [footlight]

  - number: 9
    kind: person
    title: Gudgeon, the dresser
    text: >
      A small grey man, brushing a coat that will not be wanted. “Thirty-one years, miss. It's like I told the
      Inspector. He had his stout, and he answered his telegram, and her ladyship looked in. Then I saw him down the
      stair to his chair, a bit before ten, and that's the last I did for him.


      Whisky? Not from me. If he had any it was somewhere below, and he'd want the place to himself. He'd nothing to do
      from then till twenty-five to eleven, and he never could abide waiting. They'll tell you I'm down for five hundred
      in the will. I've seen the will. It says, ‘if there should be so much’.”
    leads: [21, 23]
    symbols: [footlight]

  - number: 10
    kind: person
    title: Mr Basil Quennell
    text: >
      The business manager is desolated, and has sent out for sandwiches for the police. He stands with one hand in his
      pocket, like the Prince of Wales. There is a small red dent on either side of his nose, and he addresses his first
      remarks to the hatstand.


      “I was in the stage box whenever the curtain was up, dear lady, and never came behind at all. Poor Daventry! No,
      we cannot go on; without Sir Hector there is no play. We close tonight. The backers will lose every penny, and
      there will be no accounts to trouble them with. One must try to be brave.”
    leads: [18, 24]
    symbols: [footlight]

  - number: 11
    kind: person
    title: The fireman
    text: >
      He is washing up the policemen's cups, with Watts the electrician and young Miss Sayle the prompter to dry, and
      all three are disagreeing about the Arsenal.


      “We've none of us had a minute's peace since eight o'clock,” says he. “Nobody used the prompt stair in Act
      Three, or they'd have had to climb over us. But there was somebody below. Twenty past ten, I heard a thump, down
      our end, like a mallet on a turnip. And after that I smelt burning paper, and me not allowed to leave my post.”


      “You always smell burning,” says Miss Sayle. Watts says that he smelt it too, and that he would like to know why
      old Gudgeon has been crying since before anybody was found dead.
    leads: [26, 31]
    symbols: [footlight]

  - number: 12
    kind: person
    title: Miss Sybil Lorne
    text: >
      Madame Zelma is still in her turban, and has got hold of some gin. “You'll hear it from someone, dear, so: yes.
      Hector and I. It was at Harrogate, and it was over by 'twenty-one. One doesn't brood.


      Act Three? On the sofa, from end to end, with all the others. If you want somebody to hang, ask who does the sums.
      I put my savings into this play, two hundred pounds, and Basil Quennell let me have a quarter share as a
      particular favour. I wasn't to tell a soul.”


      She signs her statement in green ink, with a flourish that runs on to the table.
    leads: [13]
    symbols: [footlight]

  - number: 13
    kind: person
    title: Miss Poppy Mountjoy
    text: >
      “Rupert couldn't kill anyone; he can't even kill a laugh. And he needn't have asked Daddy at all, because we were
      married on Tuesday at Caxton Hall. We told his mother tonight, from the telephone box. It took ninepence.


      Daddy was so happy. He'd had lunch with some Americans, and he came back and slapped Mr Quennell on the back and
      told him to get the books out and dust them. Poor Mr Quennell had just booked a holiday, in Paraguay. And he told
      Gudgeon that he needn't come after Saturday, because in Hollywood one has a younger man. Thirty-one years, and no
      pension! Gudgeon just went on folding things.”
    leads: [23, 24]
    symbols: [footlight]

  - number: 14
    kind: object
    title: His pockets
    text: >
      A peppermint. A small brass key, of the kind that locks a large case. A signed photograph of himself. A second
      photograph of himself, in case anything should happen to the first.


      With these the constable has put the telegram, which was lying open on his knee. It was handed in at the Strand at
      9.29: “OUR MAN PHONES YOU HAVE A SMASH STOP ACCOUNTANTS WITH YOU TEN TOMORROW STOP HAVE ALL BOOKS READY STOP
      PARAGON.”
    leads: [23]
    symbols: [footlight]
    strips:
      - { colour: blue, edge: right }

  - number: 15
    kind: object
    title: The Bath chair
    text: >
      Wicker, on three rubber tyres, and so well oiled that you can move it, passenger and all, with one hand. No one
      could get it up or down a step. Sir Hector, who had gout, used it to trundle himself about below stage. On the
      footboard is a flannel bag, made to fit his round stone foot-warmer, and empty.


      A pale powder is ground into the tread of all three wheels. You rub a little between finger and thumb: it turns
      tacky, and smells faintly of pine woods. In the left tyre, on top of the powder, something glitters.
    leads: [28]
    symbols: [footlight]
    strips:
      - { colour: yellow, edge: right }

  - number: 16
    kind: place
    title: The trap room
    text: >
      A hot brick cell lit by one blue bulb. The platform runs up between four posts; the winch is behind a partition,
      with the winch handle chained to it. Here is the nail on which the gauze hangs until it is wanted.


      The floor was scrubbed for the first night, and is spotless but for some wheel marks. Those going out of the door
      hardly show. Those coming in are white. Beside the platform, where nobody could fail to find it, lies an iron
      counterweight.
    leads: [26, 27]
    symbols: [footlight]

  - number: 17
    kind: object
    title: Your report on Act Three
    text: >
      “10.10. Orchestra remains in pit, and plays under the dialogue throughout. Lady M. wearing pearls.


      10.14. Nephew to ‘strike the table with his cane’. Has no cane. Uses a fern.


      10.24. Theatre suddenly much warmer.


      10.28. Solicitor sits on the parrot. Whole house helpless, except Mr Quennell, who has drawn his curtain half
      across. Can see his white glove on the ledge; it has not stirred since the act began. A cold fish.


      10.35. Sir H. rises. Omits entire speech.”
    leads: [18, 19]
    symbols: [footlight]
    strips:
      - { colour: orange, edge: right }

  - number: 18
    kind: place
    title: The stage box
    text: >
      Two gilt chairs and a plush curtain, half drawn. On the ledge lies a white evening glove, very naturally, with the
      fingers a little bent. It has been stuffed with a programme.


      Behind the chairs is a narrow pass door, papered to match the wall, which lets you out at the head of the O.P.
      stair. The attendant says that there are two keys, and that Sir Hector lost his in 1930. On the inner handle is a
      smear of something black.
    leads: [24]
    symbols: [footlight]
    strips:
      - { colour: orange, edge: left }

  - number: 19
    kind: object
    title: The loaded cane
    text: >
      The Inspector's Exhibit A was found just outside the trap room. It is a malacca, with R.D. on the band, and a
      round silver knob filled with lead, as smooth as an egg and rather smaller. Mr Daventry bought it after a matinée
      in Glasgow.


      The knob bears a full set of his fingerprints, in greasepaint, and has evidently not been wiped for weeks.
    symbols: [footlight]
    strips:
      - { colour: red, edge: left }

  - number: 20
    kind: object
    title: Under the coke
    text: >
      You draw it out with the coal shovel. It is a thunder ball, one of those that are rolled down a trough when the
      Halcyon has a storm: twelve pounds of cast iron, the size of a grapefruit, and thickly blackleaded against the
      rust. There are five more in the rack in the passage, and a gap. There is no storm in tonight's play.


      Somebody has buried it with care. On one side of it is a smear of blood, hardly dry.
    symbols: [footlight]
    strips:
      - { colour: red, edge: left }

  - number: 21
    kind: place
    title: Dressing room No. 1
    text: >
      Eleven portraits of the occupant look down on a sofa, a screen and a table of greasepaints, laid out like a
      surgeon's knives. A bracket over the sofa is labelled “Bronze head of Sir Hector as Caesar”, and is for the moment
      bare. The lock of the desk drawer is scratched.


      The stout jug has been drained, and a telegraph envelope lies in the basket. On the blotter he has been working
      out, in purple ink, what a full house for two years would come to. Underneath he has put: “Ask Q. who gets it.”
    symbols: [footlight]

  - number: 22
    kind: person
    title: Mrs Tibbs, in the wardrobe
    text: >
      She is owed eleven weeks' wages, and would like it put on record. You sit between a cork wig block and a spilt box
      of French chalk, which is silky and has no smell.


      “I was down here all Act Three, letting out her ladyship's second best, and mind that flat iron; nobody's things
      go by my fire but mine. I'll tell you what I heard, though. There's a drain cover outside that door. A foot steps
      over it, but a wheel can't. Quarter past ten: clank, going along towards the band room. And getting on for half
      past: clank, coming back, in a hurry.”
    leads: [29]
    symbols: [footlight]
    strips:
      - { colour: yellow, edge: left }

  - number: 23
    kind: place
    title: The stage door
    text: >
      Sergeant Hobday, late of the Buffs, writes down everything, and has not left his hutch since six. No stranger came
      in tonight. He finds you the page that the Inspector liked.


      “9.44, telegram for Sir H., sent along. 9.50, lilies. 9.58, more lilies. 10.02, Sir H.'s answer, for sending.
      10.12, office door heard to open; nobody having the key but Mr Quennell, and him in front, put it down to the cat.
      10.32, cat again.”


      The answer is still on his spike, for want of a shilling. It is in purple ink, in the famous sprawling hand:
      “SEVEN CURTAINS STOP SEND ALL THE ACCOUNTANTS YOU LIKE STOP MOUNTJOY.”
    symbols: [footlight]
    strips:
      - { colour: blue, edge: left }

  - number: 24
    kind: place
    title: The office
    text: >
      The safe is open, and contains a sandwich. On top of it is a clean oblong in the dust, where the deed box should
      be that holds this year's ledger. Sir Hector had lately taken to padlocking it.


      On the desk is an agreement, signed at the Savoy at three this afternoon. Paragon Pictures will pay five thousand
      pounds for The Late Lord Ambrose, subject to a dozen clauses and a sight of the books. They propose to move the
      action to Kentucky and make Lord Ambrose a horse.


      The bottom drawer has been shut in a hurry, on a piece of black ribbon.
    leads: [25, 31]
    symbols: [footlight]

  - number: 25
    kind: object
    title: The bottom drawer
    text: >
      A bottle of digestive tablets, a steamship timetable, and a dress handkerchief, rolled tight. The handkerchief is
      black with something like stove polish, and stiff with something that is not.


      Inside it, on the end of the ribbon, is a pair of gold pince-nez, engraved B.Q. The spring is bent, and there is
      soot in it. The right lens is whole. Of the left, only a splinter remains.
    symbols: [footlight]
    strips:
      - { colour: green, edge: left }

  - number: 26
    kind: person
    title: Bulmer, the carpenter
    text: >
      “Tyres clean as a plate, that chair had; I washed them myself, for the stage carpet. And no counterweight of mine
      ever fell.


      You can leave my people out of it. We've been under each other's feet on that stage all night: me, Watts, Miss
      Sayle, the fireman, six lads. Half past ten I goes down to the trap, by the O.P. stair, and somebody's left my
      sack barrow at the bottom, and the door at the top's just closing. He's in his chair with his gauze on, so I winds
      him up. You didn't speak to him before an entrance.”
    leads: [27]
    symbols: [footlight]

  - number: 27
    kind: object
    title: The counterweight
    text: >
      Fourteen pounds of rusty iron, the shape of a brick, and all corners. You are meant to think that it fell from the
      trap's rope, but the rope has all its weights, and this is a spare from the stack by the door.


      One face is bloody. The blood lies in streaks, as if it had been wiped on. It is the work of someone who knows how
      an accident ought to look from the stalls.
    symbols: [footlight]
    strips:
      - { colour: red, edge: left }

  - number: 28
    kind: object
    title: The thing in the tyre
    text: >
      You work it out with a hatpin. It is a piece of glass, the shape of a slice of cake and no longer than your
      thumbnail, with one edge curved and neatly ground: part of a lens. Sir Hector never wore so much as a monocle.
      Somebody has bent over this chair, and dropped something, and wheeled the chair across it.


      The Inspector says that theatres are full of broken glass, and puts it away in an envelope before you can do more.
    symbols: [footlight]
    strips:
      - { colour: green, edge: right }

  - number: 29
    kind: person
    title: Ferris, in the property room
    text: >
      He is white to the elbows with plaster of Paris, which smells of nothing and gets everywhere. He is making
      tomorrow's parrot, since nobody has told him not to.


      “Nobody's been killed in here. I'm in here myself, with the door shut, bar running things up to the stage, and
      locking them away after from the bailiffs. The Guv'nor never came near me; he'd go bowling past, at rehearsals,
      whenever the band struck up. Very fond of music, for a man who couldn't tell God Save the King till people stood.
      And if you see Bulmer, there's a thunder ball gone from the rack. It was there at ten, for I barked my shin on
      it.”
    leads: [30]
    symbols: [footlight]
    strips:
      - { colour: yellow, edge: left }

  - number: 30
    kind: place
    title: The band room
    text: >
      The musicians live here through the first two acts, playing nap, and are in the pit for the rest of the evening.
      There is a gas fire with a fender, a sink, and a table scored with debts.


      The case of the double bass stands in the corner like a spare coffin. It has a compartment with a small brass
      lock, left undone, and in that a whisky bottle with one large drink gone. On the floor, a cake of something like
      amber has been knocked down and run over. It has burst into a pale powder, and the whole corner smells like
      Bournemouth.
    symbols: [footlight]
    strips:
      - { colour: yellow, edge: left }

  - number: 31
    kind: place
    title: The boiler room
    text: >
      Six steps down, and black with dust, which you carry away on both shoes. A deed box lies empty in the corner. The
      furnace has been fed so generously that it is choking, and with the tongs you draw out the back of a ledger, and
      part of a page:


      “Shares in the profits of The Late Lord Ambrose. Mrs Vansittart, 25 per cent. Col. Hume, 40 per cent. The Misses
      Abney, 35 per cent. Lord Frome, 25. Miss Lorne, 25.”


      You add it up twice. The coke has been disturbed, as by a dog with a bone.
    leads: [20]
    symbols: [footlight]

  - number: 32
    kind: person
    title: Mr Quennell owns up
    text: >
      “I sold a hundred and fifty per cent of the play. It seemed so safe! Nobody asks for a share of a loss. And then I
      heard them laughing.


      I came through in Act Three, wheeled the deed box along on Bulmer's barrow, and broke the padlock with a thunder
      ball. I also broke this.” He takes his hand from his pocket, and shows you a dreadful thumb. “Then I walked into
      the furnace door. But I never saw Sir Hector!”


      He turns out his waistcoat, and the Inspector pieces the left lens together on a plate. It is all there. The glass
      in the envelope is somebody else's.
    leads: [33, 34, 35, 37, 46]
    symbols: [veil]

  - number: 33
    kind: person
    title: Dr Amory, again
    text: >
      He has had Sir Hector on the green room table.


      “You may forget Act Three. The blood under that wig was too far dried; he was dead by ten past ten, and ten would
      suit me nicely. And you may forget your thunder ball. I can't pick the brute up without blacking my cuffs, and
      there isn't a speck in the wound. The foot-warmer? Hobday seized it at six, in lieu of wages, and has had his
      boots on it ever since. You want something polished, that could be rinsed. If you find any stains, bring them to
      me.


      This was in his slipper, by the way, keeping out the draught.”
    leads: [38]
    symbols: [veil]
    strips:
      - { colour: pink, edge: right }

  - number: 34
    kind: person
    title: Mr Daventry, again
    text: >
      The handcuffs are off, and he rather misses them.


      “When I said that he gave us his blessing, I meant that he didn't refuse it. I stood in the door, you see, and he
      had his gauze on, and I talked for two minutes. I told him what I earned. I'm afraid I called him a tyrant. I must
      say he took it awfully quietly.


      Oh. Oh, I say.


      No, there was no one else about. Only I nearly fell on the O.P. stair, going down, because somebody had dripped
      water all the way up it. And there was a smell of gin, unless it was lilies.”
    symbols: [veil]

  - number: 35
    kind: place
    title: Dressing room No. 2
    text: >
      Lilies, an empty spectacle case, and a typewriter. You try a word on it, and the e jumps. On a shelf is a row of
      exercise books, one to a year, marked “Sarah Lumb” and full of dialogue, some of it very good. They end with 1920,
      and a gap.


      Her Act Two gown has been pushed behind the screen. Both cuffs have dried with a faint pink tide mark, and the
      soles of the matching slippers are pale and tacky.


      Under the powder box is a writ. Under the writ is a rope of pearls. Under the pearls is a nail file, bent nearly
      double. You are just wondering what can be under the nail file when the door opens behind you.
    draws: [36]
    symbols: [veil]
    strips:
      - { colour: yellow, edge: left }
      - { colour: pink, edge: left }
      - { colour: pink, edge: right }

  - number: 36
    kind: person
    title: Lady Mountjoy, again
    text: >
      “I was born Lumb; one couldn't put it on a poster. Yes, I scribbled, once. Hector felt that a marriage had room
      for only one genius, and I have dressed ever since on a pound a week. The good listeners? Mine, I am afraid. It
      slipped out. It is what the woman would say, and I ought to know.


      Below stage? I have not been there since the Zeppelins. He gave me his curtain speech with the pearls, to hold.
      You must read it for yourself; the light in here is so poor. The bronze head was on its bracket when I left him,
      and Sybil Lorne was coming along the corridor. I have seen her play Medea, and she was nothing like so good.”
    leads: [39, 40]
    symbols: [veil]
    strips:
      - { colour: black, edge: left }

  - number: 37
    kind: person
    title: Nipper, the call-boy
    text: >
      He says that he is fourteen, and this is the happiest night of his life, although he got the sack at tea-time.
      “The Guv'nor said the Americans was very particular, and I was getting too noticeable. Miss Lorne went white when
      I told her. She's always been good to me. She used to come and see me at the Home.


      Ten o'clock, I see her go down the O.P. stair in her turban, with something heavy in her shawl. They're all at it
      tonight. When I went to call Act Two, there was her ladyship going up it, and she give me half a crown, for
      nothing.”


      He turns to go, and you wonder where you have seen that profile.
    leads: [40, 45]
    symbols: [veil]

  - number: 38
    kind: object
    title: The paper in his slipper
    text: >
      A half sheet of typing, with today's date:


      “I write because you never let me finish. You promised that tonight you would say it, before them all. I have
      smiled, and taken your pound a week. I have seen the best thing that I ever made going about this theatre under a
      name that I did not choose, and I have held my tongue. Thirteen years is long enough. I shall come to you for your
      answer. S.L.”


      Every e sits a little above the line. He has used the back to try out his autograph.
    leads: [40]
    symbols: [veil]
    strips:
      - { colour: violet, edge: right }

  - number: 39
    kind: object
    title: The curtain speech
    text: >
      It is headed “A Few Impromptu Words”. “Ladies and gentlemen, I am quite unprepared. (Wait.) You have been kind to
      an old actor. (Wait for ‘No, no!’)”


      The third paragraph runs: “And now I have a confession to make. There is a lady to whom I owe more than you know,
      and I have not behaved well. I have had the applause, and she has had a great deal to put up with. I ask her to
      come forward.”


      It has been struck out, in purple ink, on top of a splash of Savoy gravy. In the margin he has put: “Thank the
      cleaners.”
    symbols: [veil]

  - number: 40
    kind: place
    title: Miss Lorne's dressing room
    text: >
      The smallest on the corridor, and next to the drains. There is a gin bottle, a pack of cards laid out to show a
      dark man coming to harm, and a boy's sock, half darned.


      Behind the looking-glass she has pushed a tortoiseshell lorgnette, such as a woman might use in private who could
      no longer read her part. One of its lenses is gone. A pair of gloves has been thrown in the grate; there is a
      hatbox on top of the cupboard; and under the couch is something wrapped in a wet shawl.
    leads: [41, 42, 43]
    symbols: [veil]
    strips:
      - { colour: green, edge: left }

  - number: 41
    kind: object
    title: The bundle under the couch
    text: >
      It is the bronze head: Sir Hector as Julius Caesar, half the size of life, and so for once without a wig. The
      crown is round, smooth and highly polished. The neck makes an excellent handle. You need both hands to lift it.


      It has been in water tonight, and thoroughly. When you tilt it, a little runs out of the ear.
    symbols: [veil]
    strips:
      - { colour: red, edge: left }

  - number: 42
    kind: object
    title: Miss Lorne's gloves
    text: >
      White kid, to the elbow, and new tonight. The backs are immaculate. Both palms have been wetted and have dried
      stiff, with a tide mark of the palest pink, such as one might get from rouge, or cheap velvet, or a very little
      claret.


      They cost twelve and six, and have been thrown in the grate, where the first person to look would find them.
    symbols: [veil]
    strips:
      - { colour: pink, edge: left }
      - { colour: pink, edge: top }

  - number: 43
    kind: object
    title: The hatbox
    text: >
      No hat. A pair of knitted boots, a ringlet in an envelope, and thirteen years of reports from the Actors'
      Orphanage, all of which say that he could do better if he did not show off.


      At the bottom is a birth certificate. Harrogate, the 2nd of March, 1921; Albert Hector, known since as Nipper;
      mother, Sybil Lorne, spinster. In the space for the father the registrar has ruled a line, and somebody has gone
      over it in green ink until the paper tore.
    draws: [44]
    symbols: [veil]
    strips:
      - { colour: violet, edge: left }

  - number: 44
    kind: person
    title: Miss Lorne, again
    text: >
      She stands in the doorway, and for once makes nothing of the entrance.


      “Put that back, please. He doesn't know, and he is not to hear it from a policeman.


      Hector turned that child into the street today, to look nice for some Americans, and I have been wishing him dead
      since five o'clock. The whole corridor heard me do it. Where I was in the second interval is my own affair. As for
      what is under my couch, that door has never locked. You may think what you like.”
    symbols: [veil]

  - number: 45
    kind: object
    title: The company photographs
    text: >
      Two hang in the green room. The first is Harrogate, 1921: Sir Hector, deep in somebody's manuscript, between his
      wife and Miss Lorne, with Gudgeon holding his hat. Nobody else here goes back so far, says Nipper. Mr Quennell
      came in 1926, and the staff with the lease; Mr Daventry and Miss Sayle, the babies, had never been near the place
      until last month.


      The second is Monday's: Sir Hector and, in the distance, his cast. Lady Mountjoy has moved, and is a blur; she
      seems to be snatching something from her face. Nipper sits at Sir Hector's feet, and it is the same nose. Miss
      Lorne is looking from one to the other, and it is a wonder that the plate did not crack.
    symbols: [veil]

  - number: 46
    kind: object
    title: The margins of your copy
    text: >
      What is not fit for his Lordship's eye you keep to the margins.


      “Act One. Knew that the parrot would die. I go to too many plays.


      First interval. Bar. Mr Quennell on my foot throughout.


      Act Two. Handsomely got up, no doubt on credit: silver teapot, decanter, crystal, tambourine, ferns. Nobody but
      the medium allowed to touch them. Lady M. on late, out of breath, with her cuffs turned back. Jumps out of her
      skin at the Ghost (done from No. 1, down a speaking pipe), though she must have rehearsed it.


      Second interval. Bar again. Everybody has always said that he had it in him.


      Act Three. Double bass like a man sliding off a roof. Medium has lost her shawl and gloves. Lady M. acting like a
      woman released from prison.”
    symbols: [veil, blue pencil]

  - number: 47
    kind: object
    title: The locked cupboard
    text: >
      Here Ferris keeps a silver teapot, a decanter of cold tea, and Madame Zelma's crystal, five inches through, for
      which you need both hands. It sits in a cup lined with black velvet, and the velvet is damp.


      “It's no business to be. Cold glass sweats under the lights, so I stand it by a fire down here from half past
      seven, whichever fire I'm let; not the boiler, for the dust. I was shut in here with Nipper all the interval, and
      fetched it at twelve minutes past nine, by the cup. It was on the stage all Act Two, and I locked it up the moment
      the curtain fell.”
    strips:
      - { colour: red, edge: left }
      - { colour: pink, edge: bottom }

  - number: 48
    kind: person
    title: The Inspector's spare constable
    text: >
      “I'm charging the Lorne woman at two o'clock,” says Inspector Crake, “and if it will keep you quiet until then,
      you may have the run of the witnesses, and your bit of glass, and Perkins. He's good for one errand.”


      You tip the glass out on your programme, and the word “disinfected” leaps up at twice its size.


      Perkins is large and willing. He can go through the dustbins and fire buckets for anything thrown away tonight, or
      he can take the glass round to his uncle, who keeps an optician's in Long Acre. He cannot do both.
    leads: [59, 60, 49, 56, 50, 51, 52, 47]

  - number: 49
    kind: person
    title: Miss Lorne, under caution
    text: >
      “Oh, very well. I took Caesar down to the fire bucket at the foot of the O.P. stair, and I held him under for five
      minutes. One can't do it to the real one. The gloves were in the grate by then. They were wet through in the first
      minute of the séance, and I had touched nothing but my properties.”


      You show her the note. She holds it at arm's length, having sat on her lorgnette at Easter.


      “Type? I? And tell nine hundred people that my boy is a Mountjoy? I've spent thirteen years hoping it wouldn't
      show. And it was never a pound, dear. Look in his cheque book.”
    leads: [57]

  - number: 50
    kind: person
    title: Mr Horace Fitch
    text: >
      He has played solicitors since 1889, and is often consulted. “I did not drop that line, dear lady; I withheld it.
      It is ‘Let me put on my spectacles’, and I had none. They are a property: steel rims and window glass. Ferris put
      them on the table in the passage at ten to nine, and when the Act Two things came up they were gone. And I had
      spent so pleasant an interval, taking fourpence from Sybil Lorne at cribbage.


      Nor was I the only sinner. I sit next to the pipe. You will have lost it in the laugh, but the line ends ‘in
      mischievous company’, and Hector said ‘mischievious’. He once fined me a shilling for that.”
    leads: [58]
    strips:
      - { colour: grey, edge: right }

  - number: 51
    kind: person
    title: Gudgeon, again
    text: >
      He speaks to your top button. “He gave me notice every first night, miss; it settled his stomach. I did everything
      for him. Signed his photographs. Heard him his lines, out of the copy with your corrections in, till I could say
      them in my sleep, tune and all. Not that he'd have your ‘warm place’. ‘Hell’ he was going to say, if he went to
      prison for it.


      Only, supposing a gentleman had been taken thirsty before, at Leeds, say. And supposing a person went looking,
      with a telegram, and found him past reading it, and a weight on the floor. A person might leave it with him, and
      put his gauze on, and let him have his entrance. There's mischievious tongues would make something of that.
      Forty-six years, and never missed a cue. I'd like it left so.”
    strips:
      - { colour: grey, edge: left }

  - number: 52
    kind: person
    title: Herr Kroll, the conductor
    text: >
      “Ten players I have, and we are together always, in the pit or in the band room. I have two complaints. First, a
      vandalism. You heard my bass? He has no rosin! He finds it in crumbs; all through the second act he is weeping, it
      spoils the cards. And nobody may sweep, because he will show it to the Union.


      Second, the Valkyries. I play until the corner gives me my light, and then I go on to Tannhäuser. That is for five
      past nine. Three times those women ride!


      The whisky? We are paid half a crown a week each to know of no whisky. If it stands open, how can we shut it? It
      is not there.”
    leads: [54]
    strips:
      - { colour: yellow, edge: left }

  - number: 53
    kind: person
    title: Mr Pym, on the telephone
    text: >
      You have met this play before, parrot and all. It has been nagging at you all night, and so you ring St James's
      Palace, and send the night clerk down to the cellar to look under Parrots.


      He is gone for twenty minutes. “The Empty Chair, Miss Pell, by a Sidney Lea. You passed it yourself in 1921, for
      one night, at St Anne's School, Buxton. Never printed. Author's address, care of the Upper Fifth. There's a
      cutting: Hector Mountjoy gave away the prizes, and borrowed the script. Shall I read you a bit? ‘Do go on, Madame
      Zelma. The dead are such good listeners.’ I say, that's rather neat.”
    strips:
      - { colour: violet, edge: left }
      - { colour: black, edge: left }

  - number: 54
    kind: place
    title: The prompt corner
    text: >
      A stool in a nook of black curtain, with the prompt stair directly behind. A cardigan hangs at the curtain's edge.
      On the desk are a pencil box from St Anne's, Buxton, and a snapshot of the darts team, the Halcyon Owls: Hobday,
      Mrs Tibbs, Miss Sayle and Watts, all spectacles and enormous eyes.


      “Her bells all show on my board,” says Watts, from overhead. “Twenty cues in Act Two, and nineteen on the nail.
      The Ghost never got his. Must have come in by ear. Gave somebody a turn, too; something went down with a bang.”


      Out on the stage, Bulmer is counting his people. “Watts. Fireman. Miss Sayle,” he says, with a nod in your
      direction. You are the only person in the corner.
    leads: [55]
    strips:
      - { colour: white, edge: right }

  - number: 55
    kind: object
    title: The prompt book
    text: >
      A model of its kind, with one corner newly crushed, and a label: “Please return to Enid Sayle, or leave with her
      typewriter in No. 2.” Every e sits a little above the line. It agrees with your licensed copy to the comma: here,
      on page 61, is “The dead do not interrupt.” No other reading has ever been pencilled in or rubbed out.


      Every cue has a little box beside it, to be ticked when given. Act One is ticked from end to end, each tick dead
      in its box. Act Two has three ticks, somewhere in the margin, and then no more.
    symbols: [blue pencil]
    strips:
      - { colour: violet, edge: left }
      - { colour: black, edge: left }

  - number: 56
    kind: person
    title: Lady Mountjoy, without an audience
    text: >
      Mrs Tibbs is unhooking her. She fishes out some tortoiseshell spectacles, quite whole, and reads the note.


      “Not mine. Nor is the typewriter; I hide it from the bailiffs. And I burnt 1921, after Harrogate. I dried tonight,
      and was given the good listeners, and couldn't bear to give them back.


      The pearls I burgled, speech and all, the moment Act Two was down. There was nobody there but that bronze head.


      And yes, I went below. Tibbs had me in pins from Act One until ten past nine, and let out about the whisky.”


      “Ten past,” says Mrs Tibbs.


      “No Hector; just the bottle, and a filthy floor. I looked for another under Ferris's glass ball, and ruined my
      cuffs. I never dreamt he would be fit for the Ghost.”
    leads: [54]

  - number: 57
    kind: object
    title: The cheque book
    text: >
      The stubs read like the memoirs of a man falling downstairs. Wine merchant, something on account. Tailor,
      something on account. Sculptor, in full. “Wife, to dress on, £1” and “The Lorne woman, for the boy, 7s. 6d.” go
      back as far as the book does.


      Another entry comes round every Friday: “S.L., £1.” It begins only in March, the week that the play was announced,
      and is charged to the production, between Scenery and Parrots.


      The place is kept with a slip on which he has copied out Paragon's ninth clause: “Should the Vendor admit any
      other person's claim upon the Work, all sums shall be repaid forthwith.”
    symbols: [blue pencil]
    strips:
      - { colour: violet, edge: left }

  - number: 58
    kind: person
    title: Everybody who wears glasses
    text: >
      To oblige you, the Inspector lines them up under the working light, and walks down the row looking for cracks.


      Herr Kroll glares through his with eyes like two currants. Mrs Tibbs's swim at you like something in an aquarium.
      Miss Sayle's are small, steady and tired, and she asks if the constables have had enough tea. Watts's are like
      headlamps. Sergeant Hobday's, each as big as a poached egg, are fixed on the opposite wall. Mr Quennell has been
      excused.


      “Five pair, all steel, and not a chip out of any of them,” says the Inspector. “I hope you're satisfied.”


      Hobday, being on parade, reports from his earlier page: “8.56, Gudgeon out, with jug; Mr Daventry and Miss Poppy
      into telephone box. 9.12, Gudgeon in. 9.13, them out, on request.”
    strips:
      - { colour: white, edge: left }

  - number: 59
    kind: object
    title: Perkins searches the buckets
    text: >
      He returns wet to the shoulder, with two hundred cigarette ends, a set of teeth that nobody has claimed since the
      pantomime, and this, from the fire bucket at the foot of the prompt stair: a spectacle frame of plain steel, such
      as half London wears.


      It has been run over. One rim is empty, and your piece of glass sits snugly in the curve of it. The other holds a
      thick lens, starred across. There is no rust on it at all.
    removes: [60]

  - number: 60
    kind: person
    title: Perkins wakes his uncle
    text: >
      He returns with a message, which he has learnt by heart.


      “Uncle says it's ground for a steel rim, and never came out of a lorgnette. It's for long sight, and bad. The
      party could walk about all right without, in a place they knew. But they couldn't read print, nor write straight,
      not to save their life. He says they'd wear them all day long, and people would notice at once if they left them
      off. And he says do you know what time it is.”
    removes: [59]

connections:
  - cards: [6, 20]
    conclusion: The thunder ball has the size, the shape and the weight to have made the wound.
  - cards: [14, 23]
    conclusion: It is the same telegram. It cannot have reached his knee before a quarter to ten.
  - cards: [15, 30]
    conclusion: The powder on the tyres is a string player's rosin.
  - cards: [17, 18]
    conclusion: What you had in view all through Act Three was a glove.
  - cards: [25, 28]
    conclusion: >
      Both are spectacle glass, and both are freshly broken. Too little is left in the pince-nez to match edge to edge.
  - cards: [6, 41]
    conclusion: The crown of the bronze head has the size, the shape and the weight to have made the wound.
  - cards: [28, 40]
    conclusion: >
      The lorgnette has lost a lens of about that size. Nothing is left in it to show when, or to match the piece
      against.
  - cards: [33, 42]
    conclusion: >
      Dr Amory drips something on a glove, and it turns blue. The pink is blood, much diluted with water, and Miss Lorne
      has not so much as a scratch.
  - cards: [33, 35]
    conclusion: Dr Amory drips something on a cuff, and it turns blue. The pink is blood, much diluted with water.
  - cards: [38, 43]
    conclusion: Miss Lorne has the initials, and a child of thirteen in this theatre under another name.
  - cards: [15, 35]
    conclusion: The powder on the slippers is the powder on the tyres. They have been over the same floor.
  - cards: [35, 42]
    conclusion: The cuffs and the gloves have been wetted with the same pale pink.
  - cards: [5, 36]
    conclusion: Of all the night's departures, only the one at 9.41 is an improvement. It sounds like an author's.
  - cards: [6, 47]
    conclusion: The crystal has the size, the shape and the weight to have made the wound.
  - cards: [42, 47]
    conclusion: >
      The velvet is black, and its dye is fast. But you press your handkerchief into it, and that comes away the same
      pale pink as the gloves.
  - cards: [15, 52]
    conclusion: The bass player had only the one cake of rosin, and it was these wheels that crushed it.
  - cards: [50, 51]
    conclusion: Twice in one evening the same word has been given the same extra syllable.
  - cards: [54, 58]
    conclusion: A lens that enlarges print enlarges the eye behind it too.
  - cards: [5, 55]
    conclusion: The line that you heard at 9.41 is not in the book, and never has been.
  - cards: [5, 53]
    conclusion: The line that you heard at 9.41 was no slip of the tongue. Somebody had it by heart.
  - cards: [38, 55]
    conclusion: The same e jumps in both. They were typed on one machine.
  - cards: [38, 57]
    conclusion: S.L.'s pound a week has been paid for eight months. The wife and the boy are separate accounts.
  - cards: [38, 53]
    conclusion: Here is another S.L., and another thing that happened thirteen years ago.

solution: >
  Enid Sayle wrote The Empty Chair at sixteen, shuffled her name into Sidney Lea, and saw it acted once, by the Upper
  Fifth. Hector Mountjoy, who gave away the prizes, borrowed it to read at Harrogate and kept it in a drawer. This
  March, being nearly bankrupt, he took it out and changed the title and a few of the best lines. When she saw it
  announced, and wrote, he explained that no one would come to a play by a nobody. Let it open under his name; she
  should have a pound a week, and the prompter's stool when rehearsals began, and on the first night he would call her
  before the curtain. He may even have meant it, until the Americans gave him lunch.


  At 8.55 he sank through the trap and wheeled himself to the band room, where he kept his whisky. At nine she hung up
  her cardigan, for it is hot below, and slipped down the prompt stair for her answer. He gave it over his shoulder,
  with a glass in his hand: he was going to thank the cleaners. The crystal was warming on the fender.


  Her spectacles fell as she struck, and in turning the chair she ran over them, as he had already run over the rosin.
  She rinsed the crystal and put it back, wheeled him to the trap room, and smeared a spare weight, to look as if it had
  fallen on him. Overhead, the Valkyries went round again. She could not appear without spectacles, so she took Mr
  Fitch's from the table and dropped her own in a fire bucket. By ten past nine she was on her stool, unable to read a
  word. It hardly mattered. She knew the play. Lady Mountjoy, coming down the other stair to hunt for whisky, missed her
  by a minute, and carried off most of the evidence on her cuffs and slippers.


  She had planned no alibi. She expected the Ghost to be silent and the accident to be discovered, and did not think to
  ring for him. But Gudgeon, who supposed that his master was drunk again, swallowed the stout and spoke the part down
  the pipe, in the only version that he had learnt. Miss Sayle dropped the book. Eleven minutes later, still shaken, she
  was asked for a line, and gave her own. Then Gudgeon took the telegram down, and found what he took for a drunkard's
  accident. He laid the good news on his master's knee, drew the gauze over him, answered the Americans, and lied, so
  that a great man should not miss his last entrance.


  The rest was ordinary theatrical life. Lady Mountjoy stole her own pearls, and said that he had given them; she stole
  a good line, too. Mr Daventry asked a dead man for his daughter's hand, and said that he had given that. Sir Hector
  was never so generous as in the hour after his death. Mr Quennell burnt the books, and Miss Lorne drowned a bust. She
  and Lady Mountjoy, who have never agreed about anything, had merely the same unlucky initials.


  “I should have spoken before they charged her,” says Miss Sayle; and you believe her, for it is five to two, and she
  has her coat on. “Did you think that my line was better?” You tell her that you passed it at the time without a mark.
  The play runs for two years, under its own name, and hers. The jury, several of whom have seen it, bring in
  manslaughter.
