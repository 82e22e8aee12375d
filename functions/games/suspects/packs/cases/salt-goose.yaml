# SPOILERS. This file is the whole case, solution included. Play it before you read it.
title: The Salt Goose
detective: Herr Kajetan Zoufal
blurb: >-
  The Danube, 1908: on the last day of a wedding party afloat, the family treasure is not in its case. Everybody aboard
  means well, everybody has done somebody a small kindness, and all the parcels look alike.
difficulty: medium
credit: Written by a language model.

introduction:
  text: >
    On the Danube, below Budapest. A Saturday in September, 1908.


    You are Herr Kajetan Zoufal, for thirty-one years the head of Undeliverable Parcels at the General Post Office in
    Vienna, and godfather to the bride. The Haberzettls, who make mustard, have hired the steamer Philomela to carry two
    families in three days from Vienna to Mohács, where their Pepi will be married this evening to Andor Kollar. There
    have been speeches at every landing. Last night there were presents on the pillows, all in the same white boxes.


    Since 1760 no Haberzettl has sat down to a wedding supper without the Salt Goose. She is a salt cellar, the size of
    a pear, in gold and white enamel. She has the family's name on her foot and the names of its brides under her wing,
    and she is worth rather more than the steamer. She was to be a surprise for the Mohács side, who have never seen her.


    At seven this morning the bride's grandmother unlocked the case, looked into it for some time, and sent for you.


    You have never caught a criminal. But you have restored eleven thousand parcels to their owners, and you know that
    people will tell a postman anything.
  draws: [1, 2]
  leads: [3, 4]
  opens: [A, B]

things:
  - {
      kind: person,
      name: Grandmama,
      also: [Grandmama Haberzettl, Frau Haberzettl, grandmother, the bride's grandmother, Grandma, Granny],
    }
  - {
      kind: person,
      name: Herr Alois,
      also: [Alois, Alois Haberzettl, Herr Haberzettl, the bride's father, father of the bride, Pepi's father, Papa],
    }
  - { kind: person, name: Aunt Sidonie, also: [Sidonie, Frau Sidonie, Sidonia, the widow] }
  - { kind: person, name: Aunt Walburga, also: [Walburga, Fräulein Walburga] }
  - { kind: person, name: Uncle Poldi, also: [Poldi, Herr Poldi, Poldi Haberzettl, Leopold] }
  - { kind: person, name: Pepi, also: [Pepi Haberzettl, the bride] }
  - { kind: person, name: Cousin Fritzi, also: [Fritzi, Fritzi Haberzettl, the bridesmaid] }
  - { kind: person, name: Cousin Gustl, also: [Gustl, Gustl Haberzettl, the student] }
  - { kind: person, name: Little Egon, also: [Egon, the page] }
  - { kind: person, name: Zenzi, also: [the maid, Grandmama's maid] }
  - { kind: person, name: Andor, also: [Andor Kollar, the groom, the bridegroom] }
  - {
      kind: person,
      name: Madame Kollar,
      also:
        [
          Madame,
          Mme Kollar,
          Madam Kollar,
          Mrs Kollar,
          Frau Kollar,
          the groom's mother,
          the bridegroom's mother,
          mother of the groom,
          Andor's mother,
          the mother-in-law,
        ],
    }
  - {
      kind: person,
      name: Lieutenant Tibor,
      also:
        [
          Tibor,
          Tibor Kollar,
          the Lieutenant,
          Lieutenant Kollar,
          Lt Tibor,
          the groom's brother,
          the bridegroom's brother,
          the hussar,
        ],
    }
  - { kind: person, name: Aunt Piroska, also: [Piroska, the groom's aunt] }
  - { kind: person, name: Canon Benedek, also: [Benedek, the Canon, Father Benedek, the priest] }
  - { kind: person, name: Old Jakab, also: [Jakab, Uncle Jakab, Jacob, Jakob, the miller, the great-uncle] }
  - { kind: person, name: Dr Fenyves, also: [Fenyves, Doctor Fenyves, the doctor, the physician] }
  - { kind: person, name: Herr Rozmer, also: [Rozmer, Mr Rozmer, the schoolmaster, the teacher, the schoolteacher] }
  - {
      kind: person,
      name: Herr Dobrovits,
      also:
        [
          Dobrovits,
          Mr Dobrovits,
          Dr Dobrovits,
          Dobrovitz,
          Dobrovich,
          the vet,
          the veterinary,
          the veterinarian,
          the veterinary surgeon,
          the horse-doctor,
        ],
    }
  - { kind: person, name: Herr Szalay, also: [Szalay, Mr Szalay, the apothecary, the chemist, the pharmacist] }
  - { kind: person, name: Herr Wondra, also: [Wondra, the purser] }
  - { kind: person, name: Ferko, also: [the cabin boy] }
  - { kind: person, name: Captain Obuljen, also: [Obuljen, the Captain] }
  - { kind: person, name: Herr Perlmutter, also: [Perlmutter, the goldsmith, the jeweller, the jeweler, the engraver] }
  - { kind: person, name: Frau Nagel, also: [Nagel, the stewardess, the night stewardess] }
  - { kind: person, name: Stipe, also: [the deckhand] }
  - { kind: person, name: Kilian, also: [the waiter] }
  - { kind: person, name: Miss Thring, also: [Thring, the governess] }
  - { kind: person, name: Baba Manda, also: [Manda, the nurse, the old nurse] }

  - { kind: time, name: the send-off, also: [Vienna, the departure, Thursday morning] }
  - { kind: time, name: the Hainburg luncheon, also: [Hainburg, luncheon, lunch, Thursday's luncheon, Thursday lunch] }
  - { kind: time, name: the Pressburg stop, also: [Pressburg, Bratislava, the Pressburg landing] }
  - {
      kind: time,
      name: the tombola,
      also: [the raffle, the lottery, the prize draw, Thursday's tombola, the Thursday tombola],
    }
  - { kind: time, name: Thursday's dinner, also: [Thursday dinner, dinner on Thursday, the first dinner] }
  - { kind: time, name: the dance, also: [the dancing, the ball, the Komorn dance] }
  - { kind: time, name: the night at Komorn, also: [Thursday night, the first night, the Komorn night] }
  - { kind: time, name: the Gran stop, also: [Gran, Esztergom, the cathedral visit, Friday morning] }
  - { kind: time, name: the picnic, also: [Visegrád, the Visegrád picnic, the castle] }
  - { kind: time, name: the Waitzen stop, also: [Waitzen, Vác, the Waitzen landing] }
  - { kind: time, name: the charades, also: [Friday's charades] }
  - { kind: time, name: Friday's dinner, also: [Friday dinner, dinner on Friday, the second dinner, the toasts] }
  - { kind: time, name: the fireworks, also: [the Budapest fireworks, the firework display] }
  - { kind: time, name: the night at Budapest, also: [Friday night, the second night, last night] }

  - {
      kind: object,
      name: the cigars,
      also: [the box of cigars, the cigar box, the Canon's cigars, Andor's present, tobacco],
    }
  - { kind: object, name: the bed socks, also: [socks, bedsocks, Piroska's present] }
  - { kind: object, name: the hair restorer, also: [restorer, hair tonic, hair oil] }
  - { kind: object, name: the writing paper, also: [paper, notepaper, stationery, Fritzi's present, Fritzi's parcel] }
  - { kind: object, name: the marzipan, also: [the sweets, the Budapest parcel, Perlmutter's parcel] }
  - { kind: object, name: the opera glasses, also: [glasses, binoculars, Pepi's present] }
  - {
      kind: object,
      name: the snoring strap,
      also:
        [
          strap,
          snore strap,
          chin strap,
          anti-snoring strap,
          snoring cure,
          snoring device,
          Sidonie's present,
          Sidonie's parcel,
        ],
    }
  - { kind: object, name: the liver pills, also: [pills, medicine, the doctor's present] }
  - { kind: object, name: the clockwork frog, also: [frog, the toy] }
  - { kind: object, name: the darning egg, also: [egg, darner] }

questions:
  - ask: Who took the Goose out of her case?
    thing: Madame Kollar
    answer: Madame Kollar, the bridegroom's mother.
    support: [2, 5, 21, 23, 25, 41, 42, 43, 44, 46]
    reasoning: >
      The lock was opened with its key, and the key's hiding place was told only in four notes, left under four plates
      (2, 3). The taker also wrote a wire at the counter in Pressburg (5, 44). Sidonie, Walburga and Poldi kept their
      notes to themselves, stayed aboard at Pressburg, and sat through the tombola (21, 23, 33). That seems to leave
      Alois, but he never sat in his place (42 or 43), and his errand was to a stonemason (45).


      Whoever did sit there pocketed the note and took no fish (41). Four people take no fish (25), and only one of them
      went ashore at Pressburg (23). She had known about the Goose, and the missing name, since June (46).
    samples:
      right: [Madame Kollar, the groom's mother, Andor's mother, Mme Kollar, It was Madame Kollar, Frau Kollar]
      wrong: [Alois, the bride's father, Aunt Piroska, Andor, Zenzi, Gustl, not Madame Kollar]

  - ask: When was she taken out of it?
    thing: the tombola
    answer: During the tombola, on Thursday.
    support: [2, 4, 5, 6, 21, 24, 34]
    reasoning: >
      Grandmama saw the Goose as the boat left Pressburg (2), and by midnight the box for the goldsmith was on the
      purser's counter (4, 5). From the dance onwards Grandmama was in the cabin with the door bolted, and through dinner
      Zenzi and Ferko played cards on the case (2, 24). But Zenzi owns a plaster Beethoven (6), which was the last prize
      but one in the tombola (34), where every winner had to be in the room from the start (21).
    samples:
      right: [the tombola, during the tombola, the raffle, Thursday's tombola, at the tombola, In the tombola]
      wrong: [the dance, the Pressburg stop, Thursday's dinner, the fireworks, the picnic, Thursday night]

  - ask: Which present's label did she wear last?
    thing: the snoring strap
    answer: The label of the snoring strap, addressed to No. 9.
    support: [9, 10, 12, 36, 47, 52, 53, 54, 55]
    reasoning: >
      She set out as the marzipan (4, 5). Four labels were moved, and no others (47). Poldi and Walburga each exchanged
      one with the marzipan's (9, 10), so the first of them got the Goose, and the second one's present went to Budapest.
      What reached Budapest was the Canon's cigars (12, 52). So Walburga was second.


      Poldi acted the minute he heard of the vineyard. The rest of the party heard at Friday's dinner, but he had
      witnessed the deed that morning at Gran (53), and when he ran out of the dinner it was only for champagne (54).
      So the Goose took the strap's label at Gran, and kept it. Walburga and Gustl merely passed the strap along to the
      Lieutenant, buckles and all (36, 38, 57). Old Jakab's cigars, which seemed to prove the other order, were never on
      the shelf (55).
    samples:
      right:
        [
          the snoring strap,
          the strap,
          chin strap,
          Sidonie's present,
          the anti-snoring strap,
          the label of the snoring strap,
        ]
      wrong: [the cigars, the marzipan, the writing paper, the letters, the hair restorer, the opera glasses]

  - ask: Who has her now?
    thing: Herr Dobrovits
    answer: Herr Dobrovits, the vet.
    support: [18, 24, 55, 56, 57, 59, 60]
    reasoning: >
      The strap's label went to the pillow of No. 9 (24), where the box was opened (56). No. 9 is Old Jakab's on the
      plan, but nobody smoked there last night (15, 57). Since Thursday he has slept against the left-hand wheel (55),
      having changed door for door with the man whom he found there (60). That cabin is No. 6, the doctor's on the plan;
      but the doctor had already given it to Herr Dobrovits at Vienna (18). Herr Szalay is against the other wheel (19).
      And Herr Dobrovits will not speak to Aunt Sidonie, and wants to know when the sun sets (21, 57, 59).
    samples:
      right: [Herr Dobrovits, Dobrovits, the vet, the horse-doctor, The vet has it, the veterinarian]
      wrong: [the Canon, Lieutenant Tibor, Old Jakab, Dr Fenyves, Herr Szalay, Aunt Sidonie]

  - ask: Why has that person told nobody?
    answer: He thinks that Aunt Sidonie sent him the salt as a proposal of marriage, and by custom he accepts by keeping it secret until sunset.
    keywords:
      - [
          proposal,
          propose,
          proposing,
          offer of marriage,
          marriage offer,
          offering marriage,
          offered marriage,
          offering him marriage,
          marry her,
          marry him,
          marry Sidonie,
          marry Aunt Sidonie,
          marry the widow,
          wed him,
          wed her,
          hand in marriage,
          be her husband,
          be his wife,
          betrothal,
          betrothed,
          courtship,
          courting,
          woo,
          wooing,
          love token,
          token of love,
          declaration of love,
          love declaration,
          in love with him,
          loves him,
          romantic,
          popped the question,
          marriage request,
          request for marriage,
          marriage custom,
          engagement token,
          engagement gift,
          suitor,
        ]
      - [
          Sidonie,
          widow,
          lady next door,
          neighbour,
          neighbor,
          salt,
          custom,
          tradition,
          ritual,
          think,
          thought,
          believe,
          belief,
          mistake,
          mistook,
          mistaken,
          misread,
          misunderstand,
          misunderstood,
          assume,
          suppose,
          imagine,
          interpret,
          convinced,
          takes it,
          took it,
          reads it,
          sees it,
          accept,
          acceptance,
          "yes",
          sunset,
          sundown,
          bread,
          loaf,
        ]
    wrong:
      [
        shield,
        protect,
        cover for,
        covering for,
        confession,
        confessional,
        scandal,
        unopened,
        not opened,
        never opened,
        hasn't opened,
        still sealed,
        letters,
        Fritzi,
        Tibor,
        Lieutenant,
        Canon,
        jilted,
        rejected,
        heartbroken,
        debt,
        pawn,
        sell,
        money,
        greed,
        blackmail,
        revenge,
        spite,
        insurance,
        elope,
        stop the wedding,
        engrave,
        surprise,
        Ludmilla,
        ashamed,
        embarrassed,
        accused,
        blamed,
        bribe,
        fake,
      ]
    support: [2, 8, 25, 56, 57, 58, 59]
    reasoning: >
      He opened the box (56), and nobody has told the Mohács side that anything is lost. What he found was a vessel full
      of salt (2), with a label from a widow who had lain awake on his account and could bear it no longer (8, 56). At
      Mohács that means one thing, and a man who means yes tells nobody, does not speak to her, and brings her a loaf at
      sunset (58). He has not spoken to her (57), he has asked when the sun sets (59), and the loaf has been on order
      since this morning (25).
    samples:
      right:
        - He thinks it is a marriage proposal from Sidonie.
        - He took the salt for a widow's offer of marriage and is accepting it.
        - By Mohács custom salt is a proposal, and he must keep silent until sunset.
        - He believes Aunt Sidonie wants to marry him.
        - Mistook it for a love token from the widow next door.
        - He is saying yes to what he supposes is her proposal.
        - Thinks Sidonie proposed
      wrong:
        - He is shielding Andor, whom he takes for the thief.
        - The box is unopened, because he thinks it holds his letters.
        - He means to sell it to pay his debts.
        - It is a surprise for the bride.
        - He is embarrassed about his snoring.
        - He is afraid of being accused of theft.
        - To stop the wedding.

documents:
  - letter: A
    title: Plan of the cabins
    text: |
      As drawn up by Herr Alois, who was three weeks about it. The bow is at the top. The fore saloon is in front of the cabins, and the galley and dining saloon behind. The purser's office and the parcel shelf are by the stairs, which come between Nos. 7 and 9 and between Nos. 8 and 10.
      LEFT SIDE, from the bow:
      No. 2: Canon Benedek, the bridegroom's uncle.
      No. 4: Uncle Poldi, and his son Cousin Gustl.
      No. 6, against the left paddle-wheel: Dr Fenyves, of Mohács.
      No. 8: Lieutenant Tibor, the bridegroom's brother.
      No. 10: Herr Szalay, apothecary, of Mohács.
      No. 12: Herr Dobrovits, vet, of Mohács.
      No. 14: Andor, the bridegroom.
      No. 16: yourself.
      RIGHT SIDE, from the bow:
      No. 1: Grandmama, and her maid Zenzi.
      No. 3: Herr Alois, the bride's father, and Little Egon, the page.
      No. 5, against the right paddle-wheel: Herr Rozmer, schoolmaster, of Mohács.
      No. 7: Madame Kollar, the bridegroom's mother, and her sister Aunt Piroska.
      No. 9: Old Jakab, miller, the bridegroom's great-uncle.
      No. 11: Aunt Sidonie.
      No. 13: Aunt Walburga.
      No. 15: Pepi, the bride, and Cousin Fritzi, Poldi's daughter.
      The smaller children are stowed below with their governess.
    leads: [7, 11, 12, 13, 18, 19, 20, 21, 25, 26]
    svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 640" font-family="serif" font-size="13" text-anchor="middle">
        <title>Plan of the cabins of the Philomela</title>
        <rect width="400" height="640" fill="#dcebf0"/>
        <path d="M200 12Q350 50 350 110V580Q350 628 200 628Q50 628 50 580V110Q50 50 200 12z" fill="ivory" stroke="black" stroke-width="2"/>
        <path d="M50 110h300M50 550h300M180 110v200M220 110v200M180 350v200M220 350v200M200 550v78" fill="none" stroke="black"/>
        <path d="M50 160h130M50 210h130M50 260h130M50 310h130M50 350h130M50 400h130M50 450h130M50 500h130" stroke="black"/>
        <path d="M220 160h130M220 210h130M220 260h130M220 310h130M220 350h130M220 400h130M220 450h130M220 500h130" stroke="black"/>
        <path d="M22 210h28v50H22zM350 210h28v50h-28z" fill="#c9a66b" stroke="black"/>
        <path d="M22 220h28M22 230h28M22 240h28M22 250h28M350 220h28M350 230h28M350 240h28M350 250h28" stroke="black"/>
        <g font-style="italic">
          <text x="200" y="45">Bow</text><text x="200" y="88">Fore saloon</text>
          <text x="26" y="190">Left</text><text x="26" y="204">wheel</text>
          <text x="374" y="190">Right</text><text x="374" y="204">wheel</text>
          <text x="115" y="335">Stairs, purser</text><text x="285" y="335">Stairs, parcel shelf</text>
          <text x="130" y="585">Galley</text><text x="272" y="585">Dining saloon</text>
        </g>
        <g font-weight="bold">
          <text x="115" y="128">2</text><text x="115" y="178">4</text><text x="115" y="228">6</text><text x="115" y="278">8</text>
          <text x="115" y="368">10</text><text x="115" y="418">12</text><text x="115" y="468">14</text><text x="115" y="518">16</text>
          <text x="285" y="128">1</text><text x="285" y="178">3</text><text x="285" y="228">5</text><text x="285" y="278">7</text>
          <text x="285" y="368">9</text><text x="285" y="418">11</text><text x="285" y="468">13</text><text x="285" y="518">15</text>
        </g>
        <text x="115" y="147">Canon Benedek</text><text x="115" y="197">Poldi, Gustl</text>
        <text x="115" y="247">Dr Fenyves</text><text x="115" y="297">Lieutenant Tibor</text>
        <text x="115" y="387">Herr Szalay</text><text x="115" y="437">Herr Dobrovits</text>
        <text x="115" y="487">Andor</text><text x="115" y="537">Yourself</text>
        <text x="285" y="147">Grandmama, Zenzi</text><text x="285" y="197">Alois, Egon</text>
        <text x="285" y="247">Herr Rozmer</text><text x="285" y="297" font-size="11">Mme Kollar, Piroska</text>
        <text x="285" y="387">Old Jakab</text><text x="285" y="437">Aunt Sidonie</text>
        <text x="285" y="487">Aunt Walburga</text><text x="285" y="537">Pepi, Fritzi</text>
      </svg>

  - letter: B
    title: The programme of festivities
    text: |
      THURSDAY
      The send-off, at Vienna.
      The Hainburg luncheon, on deck. Four tables, headed by Grandmama's four children: Herr Alois, Aunt Sidonie, Uncle Poldi and Aunt Walburga.
      The Pressburg stop. Two hours at liberty.
      The tombola, in the fore saloon.
      Thursday's dinner.
      The dance, on the quay at Komorn.
      The night at Komorn.
      FRIDAY
      The Gran stop. The cathedral, for those who wish.
      The picnic, at Visegrád castle.
      The Waitzen stop. Coffee ashore.
      The charades.
      Friday's dinner, with toasts, arranged by Aunt Piroska.
      The fireworks, on arriving at Budapest. Presents will be put on the pillows.
      The night at Budapest.
      SATURDAY
      Calls at Paks and Baja. At Mohács, after sunset, THE WEDDING.
      Guests going ashore will give their names to Stipe at the gangway. Captain Obuljen begs not to be advised.
    leads: [22, 23, 27, 34]

  - letter: C
    title: The parcel book
    text: |
      Ten white boxes, all on the shelf before breakfast on Friday. Each line gives the address on the label, the contents as declared, and the sender.
      To No. 2: the cigars. From Andor.
      To No. 13: the bed socks. From Aunt Piroska.
      To No. 10: the hair restorer. From “a friend”.
      To No. 8: the writing paper. From Cousin Fritzi.
      To Herr Perlmutter, Budapest: the marzipan. Sender not given.
      To No. 7: the opera glasses. From Pepi.
      To No. 9: the snoring strap. From Aunt Sidonie.
      To No. 4: the liver pills. From Dr Fenyves.
      To No. 3: the clockwork frog. From Lieutenant Tibor.
      To No. 15: the darning egg. From Madame Kollar.
      One given to a street porter on arrival at Budapest. Nine taken round by Ferko during the fireworks. No irregularities.
    leads: [8, 14, 15, 16, 17, 24]

symbols:
  - { name: almond, needed: 3, unlocks: 29 }
  - { name: milestone, needed: 30, unlocks: 35, forced: true }
  - { name: bell, needed: 15, unlocks: 51, forced: true }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: >
      Follow the leads in any order. This card is not counted.


      The boat moves while you talk. Thirty milestones will bring her to Paks, and fifteen strokes of the bell from
      there to Baja, and at each landing somebody may come aboard. Keep any sugared almonds that you are given: there is
      a witness who takes no other currency.


      Nearly everybody will tell you the truth. Hardly anybody has all of it.

  - number: 2
    kind: person
    title: Grandmama
    text: >
      “Sit. I filled her with salt myself, as we cast off from Pressburg, and locked her up. I did not look again until
      today.


      “She is never alone. On Thursday I spent the tombola on the bridge, correcting the Captain, and then I dined;
      Zenzi had orders not to stir. From the end of dinner until morning I was here, bolted in. I do not sleep. I wait.


      “The key? I lunched in here on Thursday, and had a note put under each of my four children's plates. Nobody else
      was told.


      “Those four know that she is gone. The Mohács people are not to hear the word goose. You will look in none of
      their luggage. Say that you take an interest in parcels.”
    leads: [6, 33]
    symbols: [milestone]

  - number: 3
    kind: object
    title: The leather case
    text: >
      It is shaped like a small hatbox, and screwed to Grandmama's table. The lock is a good one and has not a scratch
      on it. The key is where it should be. Whoever came here knew where to look, and tidied up.


      In the lid is a copy of the names under the wing: eleven brides, from Notburga in 1760 to Uncle Poldi's late wife.
      You look twice for Pepi's mother. There is no Ludmilla.


      “She sold gloves,” says Grandmama, behind you. “And you may begin with my grandson Gustl, who went ashore at
      Budapest and has not had the courtesy to come back.”
    leads: [28]
    symbols: [milestone]

  - number: 4
    kind: person
    title: Herr Wondra, the purser
    text: >
      “A colleague! Then you will appreciate the system. Firstly, one pattern of box, from a stack in the passage.
      Secondly, one label, bearing the cabin number only, since the boy cannot read names. Thirdly, contents declared,
      and entered in my book.


      “There was one anomaly. On Thursday at midnight I found a box on my counter, ready tied, with ‘Marzipan’ and a
      Budapest address in capitals, and two crowns for a porter. No sender. I entered it under protest, and it stood on
      the shelf with the rest until it went ashore last night.


      “Fourthly, this came before we sailed today, for a person who is not on my list. I have shown it to nobody. I
      believe that it is what you would call undeliverable.”
    draws: [5]
    opens: [C]
    symbols: [milestone]
    strips:
      - { colour: green, edge: left }

  - number: 5
    kind: object
    title: The unclaimed telegram
    text: >
      Handed in at Budapest at five this morning, by somebody too upset to count his words.


      WELLWISHER, STEAMER PHILOMELA. YOUR WIRE FROM PRESSBURG PROMISED GOLD GOOSE IN BOX MARKED MARZIPAN, NAME LUDMILLA
      TO BE ENGRAVED UNDER WING OVERNIGHT. BOX CAME. NO GOOSE. NO MARZIPAN EITHER. TRIED CONTENTS IN BED, WIFE SAYS
      NEVER AGAIN. AM HONEST MAN. WILL MEET BOAT AT BAJA AS AGREED AND EXPECT EXPLANATION. PERLMUTTER, GOLDSMITH.


      So somebody aboard believes at this moment that the Goose is safe on a train, and is looking forward to
      everybody's faces. You put the telegram in your hat.
    symbols: [milestone]
    strips:
      - { colour: green, edge: right }

  - number: 6
    kind: person
    title: Zenzi, the maid
    text: >
      “Not stir, she said, and I'm sure nobody can say I'm a stirrer, sir, nine years I've been with her and never so
      much as a cracked saucer, and I didn't know where the key was, I only put the notes under the plates where the
      name cards were, sealed, and I don't read sealed things, you can't, the paper's too thick.


      “Mind Beethoven! He's only plaster. He has to go under my bunk, with a petticoat over him, because she'd ask. No,
      I didn't bring him from Vienna, and I haven't been in a shop since, when would I? He's mine and honestly come by,
      and he's the first thing I ever had that wasn't useful.”
    leads: [30]
    symbols: [milestone]
    strips:
      - { colour: blue, edge: right }

  - number: 7
    kind: person
    title: Herr Alois, the bride's father
    text: >
      “A note? Mama is always sending notes. One doesn't always... I have a drawer for them at home.


      “Pressburg, yes, I did go ashore. There was a little matter. It concerned Ludmilla, as it happens, Pepi's mother,
      you remember how she used to... It ought to have been seen to twelve years ago, and I hadn't the courage, with
      Mama. And then one's daughter is getting married, and one thinks, well, if not now.


      “I didn't feel up to the tombola afterwards. I walked about.


      “You won't mention Pressburg to her, Kajetan? She'll have to know when it's finished, of course. But it's so much
      harder to forbid a thing once it has been cut.”
    symbols: [milestone]
    strips:
      - { colour: pink, edge: top }

  - number: 8
    kind: person
    title: Aunt Sidonie
    text: >
      “Do not ask how I am. Thursday night was the worst of my life, and I have buried a husband. It came through the
      wall from No. 9 like a sawmill going over a weir. I don't care if the old man does own half Mohács.


      “So at dawn I boxed up poor Krumpholz's snoring strap, which I never travel without, and handed it in. I told
      Poldi, who laughed. And last night, not one snore! I lay awake until five, listening to it not happening.


      “Mama's note? I burnt it, and told nobody. She has been dying since the Exhibition of 1873. As for Pressburg, I
      was lying down. I have never been well enough for Pressburg.”
    leads: [9]
    symbols: [milestone]
    strips:
      - { colour: white, edge: left }

  - number: 9
    kind: person
    title: Uncle Poldi
    text: >
      “Forty acres, Kajetan! South slope! Ninety thousand crowns if it's a heller, and the old boy's handing it to the
      children like a bag of plums. And there's my sister's snoring strap on the shelf, waiting to insult him.


      “Well, the very minute I heard about that vineyard, I ran. Sixteen stone, and I ran. There was a box of marzipan
      going to some fellow in Budapest, nobody we know. Off with his label, off with No. 9's, cross hands, tie 'em on
      again. Cost: nothing. Best stroke of business I ever did.


      “Mama's note I lit a cigar with, and never told a soul. Go ashore at Pressburg? With the drinks on board paid
      for?”
    symbols: [milestone]
    strips:
      - { colour: red, edge: right }
      - { colour: brown, edge: top }

  - number: 10
    kind: person
    title: Aunt Walburga
    text: >
      “I have something on my conscience, Herr Zoufal, and I am rather enjoying it.


      “The dear Canon went quite violet on the castle steps, and the doctor said that one more cigar might make a saint
      of him. And I had seen in the book what that thoughtless boy was sending! So at Waitzen, when you were all having
      coffee, I asked Saint Anthony, and my eye was directed to a box labelled for a stranger in Budapest. Only
      marzipan. I gave it the Canon's label, and I gave the cigars the stranger's. He may be a smoker. I have prayed
      that he is.


      “No, I didn't look inside. That would have been wrong. And I had such nice bed socks myself, which I take as a
      sign.”
    symbols: [milestone]
    strips:
      - { colour: red, edge: left }

  - number: 11
    kind: person
    title: Pepi, the bride
    text: >
      “Godpapa! Have an almond, I've got four hundred. Isn't it all heavenly? I've been sick twice. His mother's given
      me a darning egg, and I can't tell if it's a kindness or a review.


      “Why is everybody on our side whispering? No, don't tell me, it's a surprise, I love them.


      “I only wish... You know I'm to go under the wing, after the honeymoon? Next to Aunt Poldi. And Mama just isn't
      there, as if Papa had found me in a shop. I asked Grandmama at Easter, and she asked me to pass the horseradish.
      Papa went out and stood in the yard. I've never seen him look like that. Oh, bother, is my nose red?”
    symbols: [milestone, almond]
    strips:
      - { colour: yellow, edge: top }

  - number: 12
    kind: person
    title: Andor, the bridegroom
    text: >
      “I am perfectly calm, sir. I have calculated that we are making nineteen kilometres an hour, so that I shall be
      married in about the time that it takes to test a small bridge.


      “Parcels? I sent Uncle Benedek twenty-five cigars, with a picture of Saint Florian on top, who protects against
      fire. It is a joke. I had it checked by a colleague. But he has not thanked me. At breakfast he held my hand in
      both of his, and said that our family had always been hot-blooded, and that he was in his cabin at any hour. What
      do you suppose that I have done?


      “At Pressburg I showed Pepi the railway viaduct. She said that she had never seen anything like it.”
    symbols: [milestone]
    strips:
      - { colour: orange, edge: right }

  - number: 13
    kind: person
    title: Madame Kollar, the bridegroom's mother
    text: >
      “You are the postman. Is it a good pension? Hm.


      “I have been through the girl's linen. Forty-eight pillowcases, and not one that will see ten years. I have been
      through the boat. At Pressburg I priced flannel, and it is cheaper at home. I do not dance, I do not gamble, and I
      did not guess the charade because it was wrongly spelt.


      “She has sent me opera glasses. We have no opera. I suppose that I can watch the men in the far field.


      “Is it true that the grandmother has not left her cabin today? Is it catching? No? Then it is temper. You may tell
      her that I asked.”
    symbols: [milestone]
    strips:
      - { colour: violet, edge: top }

  - number: 14
    kind: person
    title: Canon Benedek
    text: >
      “Parcels, my son? Ah. You have come to it very directly.


      “There was a box upon my pillow. It did not contain cigars; nor sweetmeats, as good Fräulein Walburga seems for
      some reason to suppose. It contained something that was never meant for me, that bears the name of Haberzettl, and
      that is, I should judge, beyond price. I sat and looked at it for an hour.


      “I fear that a young man whom I baptised has been very rash. If I speak, there will be a scandal between two
      families on the day that is to join them. So I have turned a key on it, and I wait for him to come to me. Until
      then, I am a tomb. A roomy one, but a tomb.”
    leads: [10]
    symbols: [milestone]
    strips:
      - { colour: orange, edge: top }

  - number: 15
    kind: person
    title: Old Jakab
    text: >
      He is watching the paddle-wheel with professional sympathy.


      “Undershot. Wasteful.


      “Good people. Gave me the best cabin, with a looking-glass. I said thank you.


      “Present? Yes. White box, on my pillow. Cigars. Didn't look for a label. You don't ask the wheat whose field. Sat
      up in bed and smoked till it got light, one off the other. Best night I've had since the flood.


      “Somebody says I snore. Forty years married, never heard it mentioned.


      “The vineyard? It's a hill. I can't get up it, and they can. Kept it dark till the pudding, though, didn't I? You
      should have seen his mother.”
    symbols: [milestone]
    strips:
      - { colour: red, edge: top }

  - number: 16
    kind: person
    title: Lieutenant Tibor
    text: >
      “Look at that water, sir. It goes on, and on, and ends in Romania. Such is life.


      “No, I have not breakfasted. No, I did not see the fireworks; I had my back to them. I owe eleven hundred crowns
      to a man in Fünfkirchen, my horse has a cough, and these are the bright spots.


      “I gave the little boy a frog. It seemed to me that somebody should be happy for the few years in which it is
      possible. As for what I may have been given myself, I would rather discuss it at some other time. After my death,
      say. Would you mind standing a little further off? You are in my view of the abyss.”
    symbols: [milestone]
    strips:
      - { colour: green, edge: left }

  - number: 17
    kind: person
    title: Cousin Fritzi
    text: >
      “I am having a wonderful time. I can't think why people keep asking. I danced eleven dances at Komorn, two of them
      with a customs officer.


      “It says writing paper in the book, doesn't it? Then I expect that it's writing paper. One has to give people
      something.


      “I didn't go ashore at Pressburg, because certain people were going. I have no idea where my brother Gustl is. He
      said last night that he was about to do something noble, and borrowed my last five crowns, and he has never done
      either without its ending in a police station. Is that all? I have to go and be a bridesmaid. I am looking forward
      to it enormously.”
    symbols: [milestone]
    strips:
      - { colour: pink, edge: left }

  - number: 18
    kind: person
    title: Dr Fenyves
    text: >
      “You have a liver, sir. Don't be alarmed, so has everybody aboard. I sent Herr Poldi some pills for his, and he
      has asked what they cost.


      “It is a floating ward. The Canon I nearly lost at the picnic: ninety steps, and the colour of a plum. No more
      tobacco, I said, and that pious aunt wrote it down. Today he has the pulse of a man who is hiding somebody in a
      cupboard. The Lieutenant is not eating. The bride's father weeps and hums.


      “I myself have nerves. They put me next to a paddle-wheel, so I changed with Dobrovits before we left Vienna, and
      now I am next to the bridegroom, who does sums aloud. Show me your tongue.”
    leads: [10]
    symbols: [milestone]
    strips:
      - { colour: grey, edge: right }

  - number: 19
    kind: person
    title: Herr Rozmer, the schoolmaster
    text: >
      “‘Who did I get a present from?’ From whom, Herr Zoufal. And the answer is, from ‘a friend’, and it was hair
      restorer. You will observe that I have hair. I lay for some time parsing the insult.


      “I then recollected that on Thursday I had exchanged cabins with Szalay, he being deaf on one side and indifferent
      to paddle-wheels, and that the boy delivers to the door and not to the man. The bottle was Szalay's. I have not
      had the heart to pass it on. I poured it out of the porthole, and shall be interested to see the bank next spring.


      “I am composing an ode for this evening. It is at present in its fortieth stanza, and they have not yet met.”
    symbols: [milestone]
    strips:
      - { colour: grey, edge: right }

  - number: 20
    kind: person
    title: Herr Szalay, the apothecary
    text: >
      “This side, please, it's my good ear. Have an almond. Take it from the left of the bag, the others are for worms.


      “I had no present, but I don't repine, I notice things. One does, behind a counter. I say nothing, but the old
      lady has sent out for smelling salts, and people who are heavily insured often do. I say nothing, but that student
      asked me on Thursday what one gets on gold in Budapest, by the ounce.


      “And at Pressburg I was buying a sponge, and who should go by in a cab but the bride's father, with his hat over
      his eyes? Towards the post office, or at any rate that end of town. I shouldn't dream of repeating it.”
    symbols: [milestone, almond]
    strips:
      - { colour: blue, edge: top }

  - number: 21
    kind: person
    title: Herr Dobrovits, the vet
    text: >
      “Parcels? You won't find me in the purser's book, I'm afraid. I'm only asked to weddings in case of the horses.


      “They did let me run the tombola. It's like dipping sheep: get them all in, shut the gate, and nobody out until
      the last one's done. No blanks, no latecomers, and no sending a friend. You sat there from the start, or you lost
      your prize. I had the two Vienna aunts and Herr Poldi in the front pen for the whole hour, and a lot of shy ones
      at the back, by the curtain.


      “They're a well-grown family, aren't they? Good bone. It's a big place, Vienna, I suppose. I've only seen the
      cattle market.”
    leads: [34]
    symbols: [milestone]
    strips:
      - { colour: blue, edge: left }

  - number: 22
    kind: person
    title: Aunt Piroska
    text: >
      “Friday's dinner? Oh, my dear, have an almond and I'll tell you. There was the clear soup, and nothing happened.
      There was the pike, which I never touch, and the Captain spoke. There was the saddle of venison. And then, just as
      the chestnut pudding came in, up gets Uncle Jakab, who hasn't made a speech since the old Empress died, and says,
      ‘They can have the vineyard,’ and sits down!


      “Not one of us had an inkling! My sister dropped a spoon. Herr Poldi shot out of the room like a cork, and was
      gone five minutes. And then there was champagne, lovely and cold, and then the cheese, and by the cheese we could
      see the lights of Budapest.”
    symbols: [milestone, almond]
    strips:
      - { colour: brown, edge: left }

  - number: 23
    kind: person
    title: Stipe, at the gangway
    text: >
      “So many off, so many on. That's the job. I tie a knot for each and I say the name.


      “Pressburg, eight off. Bride. Bridegroom. Bride's father. Bridegroom's mother. Lieutenant. Student. Doctor.
      Apothecary. Eight on. Nobody else, no crew, and nobody gave me anything to post.


      “Komorn, all off but the old lady. All on. Gran, twenty off, twenty on, in dribs and drabs. Visegrád, all but the
      old lady and her girl. Waitzen, the same, less the holy aunt.


      “Budapest, one box off, to a porter. Then one student off, running. No student on. So I've a knot left over, and I
      can't put the string away. It's been on my mind all day.”
    leads: [28]
    symbols: [milestone]
    strips:
      - { colour: green, edge: top }

  - number: 24
    kind: person
    title: Ferko, the cabin boy
    text: >
      “Nine boxes, nine pillows, and I missed the rockets. I do numbers, mister, I'm never wrong on numbers. What it
      says on the label, that's the door it goes in. Nobody was in, they were all up top saying ooh.


      “Thursday dinner? I took Zenzi's tray in to No. 1 before the old lady had got to the end of the passage, and I
      stopped till we heard her stick coming back. We played sixty-six on top of that leather hatbox. Nobody came. I'm
      owed four million crowns.


      “Who's tipped? The bride. The doctor, only it was advice. And the priest gave me a whole crown this morning, to
      say if anybody had been asking after anything lost. So that's you. Do I get one from you too?”
    symbols: [milestone]
    strips:
      - { colour: orange, edge: left }

  - number: 25
    kind: place
    title: The galley
    text: >
      “Out! No, stay, look at that slate, and tell me if it's a wedding or a hospital!”


      NO FISH: Aunt Piroska, the Canon, Madame Kollar, Fräulein Fritzi. NO CUCUMBER: Herr Alois, the bride, Dr Fenyves.
      NO PAPRIKA: the rest of Vienna. EXTRAS TODAY: No. 1, gruel. No. 13, a boiled egg, not enjoyable. No. 9, one small
      round loaf, for sunset. No. 4, anything included.


      “On a river, and no fish! And they push their little orders under my door, and the miller wants his own loaf, mine
      aren't round enough, I suppose! I cooked for an archduke. He ate what came. Take an almond and get off my clean
      floor.”
    symbols: [milestone, almond]
    strips:
      - { colour: violet, edge: left }
      - { colour: white, edge: top }

  - number: 26
    kind: place
    title: The parcel shelf
    text: >
      It is in an alcove at the foot of the stairs, round a corner from the purser's window, where anybody might stand
      for a minute unobserved. The parcel book hangs beside it on a chain, for all to read.


      Some spare boxes remain. They are of stout white board, lined with wood wool, and so heavy in themselves that you
      could not tell a full one from an empty. The ribbon is green. The labels are not gummed, but tied to the ribbon
      with a bit of string.


      Tied! You wrote a memorandum about this in 1889. You have to sit down on the stairs for a moment.
    symbols: [milestone]
    strips:
      - { colour: red, edge: bottom }

  - number: 27
    kind: person
    title: Captain Obuljen
    text: >
      “I have been round the Horn, signore. Twice. Now I go down a ditch, with a band.


      “Strangers? None. I keep a watch on deck all night, from habit; one hopes for pirates. On Thursday, all through
      their tombola, I had the grandmother up here, telling me that I was too near the bank. There is a bank on both
      sides! It is what a river is!


      “From here one sees everything and can prevent nothing. Look, now. There goes the bride's father to the stern,
      with a paper, looking behind him. And there goes the priest to the bow, with a bag, looking behind him. You have
      time to follow one of them. I would put both in irons.”
    leads: [31, 32]
    symbols: [milestone]
    strips:
      - { colour: white, edge: right }

  - number: 28
    kind: place
    title: Cousin Gustl's berth
    text: >
      The bunk has not been slept in. On it are a textbook of Roman law, with the pages uncut; five pawn tickets, for a
      watch, an overcoat, a flute, a second watch and a textbook of canon law; and a letter from a tailor, beginning
      “Sir, for the last time”.


      His gold christening mug is missing from its baize bag. His evening clothes, however, are laid out ready for the
      wedding, with a clean collar, and a sheet headed “Toast to the Bridesmaids” lies on top. It has got as far as
      “Unaccustomed”.


      It does not look like the berth of a man who meant to stay away.
    symbols: [milestone]
    strips:
      - { colour: green, edge: left }

  - number: 29
    kind: person
    title: Little Egon
    text: >
      “Three? All right. I don't do it for less.


      “My frog got out last night and went down the passage, so I had to go after it, and it stopped outside the
      Canon's, and there's a slatted bit at the bottom of the door. He'd got his white box open on his knees. I couldn't
      see in, because of his stomach. He kept lifting something up to the lamp and putting it back. He said, ‘Oh, my
      poor boy, what have you done?’ And then he said, ‘Exquisite, though.’ And then he put it in his black bag and
      locked it.


      “I know a thing about Aunt Sidonie's hair, too, but that's five.”
    symbols: [milestone]
    strips:
      - { colour: orange, edge: bottom }

  - number: 30
    kind: person
    title: The second stoker
    text: >
      “Zenzi. Is that her name? Zenzi.


      “It was on the quay at Komorn. I'd come up for air. The old lady had gone in to bed and shot the bolt, and told
      her to be back in an hour, and she was standing by a bollard with her foot going. I said that I was dirty. She
      said that it was dark.


      “We had two polkas and a bit of a waltz. She said it was the luckiest day she'd ever had, and it had all started
      with a scrap of pink paper that somebody pushed under the door. I didn't follow that. I was counting.


      “Does she like coal, do you know? I could get her any amount.”
    symbols: [milestone]
    strips:
      - { colour: blue, edge: left }

  - number: 31
    kind: person
    title: Follow Herr Alois to the stern
    text: >
      Behind the lifeboat he unfolds his paper, and holds it out at arm's length, with his head on one side. By becoming
      interested in a rope you are able to see it.


      He has written LUDMILLA five times, in five styles of lettering, and put a ring round the third. Underneath is a
      sum: “8 letters at 2 crowns, gilt. Extra for haste.”


      “There, my dear,” he says to the river. “With all the others, and not before time.” He blows his nose. When you
      look round, the Canon is no longer on deck.
    removes: [32]
    symbols: [milestone]
    strips:
      - { colour: pink, edge: bottom }

  - number: 32
    kind: person
    title: Follow the Canon to the bow
    text: >
      He sits down on a capstan, with a black bag on his knees and both hands on the clasp, and rehearses. The wind
      brings you most of it.


      “Madam, I have something which belongs to your family. No. Madam, the young are impetuous, and when a beautiful
      thing is put in their way... No. Madam, suppose that a certain object had come by accident to a certain priest,
      would you think it necessary to ask who...” He considers Grandmama's probable reply, and shudders. “No. Let the
      boy come to me.”


      He takes the bag below again. By then Herr Alois has gone in.
    removes: [31]
    symbols: [milestone]
    strips:
      - { colour: violet, edge: bottom }

  - number: 33
    kind: object
    title: One of Grandmama's notes
    text: >
      Aunt Walburga has kept hers in her missal, and has shown it to nobody until now. It is a square of thick grey
      paper, folded small and sealed, with no name on the outside or within.


      “I do not expect to survive this boat. In that event the key of the Goose is in the toe of my left overshoe. The
      wedding is to proceed. There is no need to tell the others that I have confided in you.”


      Grandmama says that all four were the same, since it saved thought. She had hoped that each would feel singled
      out.
    leads: [10]
    symbols: [milestone]
    strips:
      - { colour: violet, edge: right }

  - number: 34
    kind: place
    title: The fore saloon
    text: >
      The chairs are still in rows. Pink tickets lie about the carpet, with one sugared almond, which you pocket. On the
      piano is the list of tombola prizes, in the order of drawing, with a tick against each to show that it was handed
      over. The winners are given only by number.


      A ham. A pen-wiper. Six jars of mustard. A view of Linz. A live canary. Six more jars of mustard. A fretwork
      pipe-rack. So it goes on for two pages, down to a bust of a composer, in plaster, and last of all the grand prize,
      which was twelve jars of mustard.
    symbols: [milestone, almond]
    strips:
      - { colour: blue, edge: left }

  - number: 35
    kind: place
    title: The landing at Paks
    text: >
      A pontoon, six geese of the ordinary kind, and a young man in a ruined collar, asleep on a milk churn. Cousin
      Gustl has come on by the night goods train. Stipe unties a knot.


      The postmaster has a reply to the inquiry that you sent to Pressburg before sailing. Below, the waiter has at last
      finished serving luncheon, and the purser would like a word.


      Thursday's luncheon begins to interest you. A photograph was taken, and the print has come aboard, but it is about
      to be sealed into the presentation album. The governess saw everything too, but she is about to take the children
      ashore for good. You can catch one or the other.
    leads: [36, 41, 42, 43, 44, 47, 50]
    symbols: [bell]

  - number: 36
    kind: person
    title: Cousin Gustl
    text: >
      “Absconded? Me? I popped my christening mug, old thing, to buy Pepi a fish slice, and the boat left while I was
      celebrating.


      “No, the noble deed was before that. My sister's had a row with her hussar, and packed up all his letters to send
      back. Forty-one of them. ‘Writing paper’! He'd have gone straight over the side. So, just as we were tying up at
      Budapest, after the porter had been, I nipped along to the shelf and changed his label with the Canon's. The book
      said cigars. I thought: Tibor gets a smoke, and the letters go to the one man aboard who isn't allowed to tell.


      “I do have these flashes. Is there any breakfast?”
    leads: [37, 39, 40]
    symbols: [bell]
    strips:
      - { colour: yellow, edge: bottom }

  - number: 37
    kind: person
    title: The Lieutenant, again
    text: >
      “So you know. Yes, sir, it was on my pillow. She told me at Komorn that I should have them back, every line, and
      she is a woman of her word. It is one of the things that I put in the ninth letter.


      “Open it? Would you open your own coffin? While the ribbon is tied, sir, I have not been, technically, refused. I
      have mentioned it to nobody. I have carried it inside my tunic since last night, which is why I cannot sit down.


      “Cigars? Gustl says so? Gustl is a kind fool, and I do not believe him. At Baja the river is nine metres deep. You
      may hold it for a moment, if your hands are clean.”
    draws: [38]
    symbols: [bell]

  - number: 38
    kind: object
    title: The Lieutenant's box
    text: >
      White board and green ribbon, rather warm. The ribbon has never been untied. The label says No. 8, and is fastened
      with a granny knot.


      You have not lost your touch. You hold it to your ear, and tilt it gently from corner to corner, as you did for
      thirty-one years. Something shifts in the wood wool, all in one piece. There is a very small clink of metal.


      Letters do not clink. Neither do cigars, nor marzipan.


      You ask whether you might just slip off the ribbon. The Lieutenant takes the box back, and lays his other hand on
      his sword.
    symbols: [bell]
    strips:
      - { colour: green, edge: bottom }

  - number: 39
    kind: person
    title: Cousin Fritzi, again
    text: >
      “Gustl did what? Then the Canon has read... Oh, I hope that he didn't get as far as the one about my ears.


      “And Tibor's going about with some other box, and hasn't even looked? He might at least have looked. If he had
      come and shouted at me, I was quite prepared to be sorry. No, I shall not go and tell him. He said that my Chopin
      was ‘plucky’.


      “Thursday's luncheon? I don't know where I sat. Everybody moved, because of the sun, and then I moved twice more,
      to be seen not looking at him. I remember sending away a trout. I felt that we had a good deal in common.”
    symbols: [bell]

  - number: 40
    kind: person
    title: The Canon, again
    text: >
      “The young lady has been to see me, or rather her brother has, and I am released. I may say that I have seldom
      been so glad to stop being a tomb.


      “Every one addressed to Fräulein Haberzettl, and every one in the hand of my nephew Tibor! I supposed that he had
      compromised her. I read only enough to be sure of the facts, and then, I am afraid, the rest. He cannot spell
      ‘eternal’, but there is a passage about a tram that I would not have been ashamed to preach.


      “Anything else in the box? Nothing whatever. See, here is the bag. Why, my son, you look as though you had been
      counting on me.”
    symbols: [bell]
    strips:
      - { colour: yellow, edge: top }

  - number: 41
    kind: person
    title: Kilian, the waiter
    text: >
      “Faces, sir, no. Forty years I have looked at plates. I could not tell you if the Emperor was a lady or a
      gentleman, but I should know how he leaves his gravy.


      “The Hainburg luncheon. Four little grey notes, under four soup plates, and they came to light when I cleared.
      Three of the heads of tables were as per name card: the Sigher, the Second Helping, and Grace Before Each Course.
      But the card at the first table said Herr Alois, who is a No Cucumber, and that place ate its cucumber. That place
      was a No Fish: one sitter, soup to coffee.


      “A hand took the note, sir. It was opened under the table, and there was a pause, and it was not put back.”
    leads: [46, 48, 49]
    symbols: [bell]
    strips:
      - { colour: violet, edge: right }

  - number: 42
    kind: object
    title: The photograph of the luncheon
    text: >
      You get a look while the paste is being stirred. It was taken as the soup was served. The awning has left half the
      deck in full sun, and the company has rearranged itself with no regard for the name cards.


      The head of the first table is hidden by a ventilator. But there is no doubt about Herr Alois. He is at the far
      end of the deck, at the children's table, with his knees up to his chin and a napkin folded into a rabbit. On the
      back the photographer has written, “Could not get the host to his place at any time.”


      The governess's cab is already driving off.
    leads: [45]
    removes: [43]
    symbols: [bell]
    strips:
      - { colour: pink, edge: right }

  - number: 43
    kind: person
    title: Miss Thring, the governess
    text: >
      “I can give you one minute. Ottokar, we do not lick the rail.


      “At Thursday's luncheon Herr Alois sat with us. He came before the soup, saying that there was somebody in his
      chair and he hadn't liked to look who, and he stayed until the tables were cleared. He made a rabbit out of a
      napkin. He did not go near his own place, and nobody brought him any note. I should have confiscated it.


      “In England the host sits where he is put, but I have ceased to expect it. Good afternoon. Ottokar!”


      By the time that you are back on deck, the album has been sealed.
    leads: [45]
    removes: [42]
    symbols: [bell]
    strips:
      - { colour: pink, edge: right }

  - number: 44
    kind: object
    title: The reply from Pressburg
    text: >
      Your old pupil Hlavacek is now deputy postmaster there, and has not forgotten who taught him string.


      HONOURED CHIEF. WELLWISHER WIRE WAS COMPOSED AT OUR COUNTER THURSDAY AFTERNOON BY SENDER IN PERSON, OFF YOUR
      STEAMER, ALONE. CLERK IS NEW AND DID NOT LOOK UP. FIRST DRAFT FOUND IN BASKET, IN CAPITALS, BEGINS QUOTE I HAVE
      ONLY TODAY LEARNT WHERE THE KEY IS KEPT, SO IT MUST BE DONE IN A HURRY UNQUOTE. THIS STRUCK OUT TO SAVE EIGHTEEN
      WORDS. HAVE SPOKEN TO CLERK ABOUT LOOKING UP. WE STILL USE YOUR MEMORANDUM. IT KEEPS THE WINDOW OPEN. HLAVACEK.
    symbols: [bell]
    strips:
      - { colour: green, edge: top }

  - number: 45
    kind: person
    title: Herr Alois, again
    text: >
      “Oh. You thought that I... No. No, I wish I had. It would never have occurred to me that one could.


      “She's buried at Pressburg, you know, with her own people. Mama chose the stone, and it says ‘Also the wife of A.
      Haberzettl.’ Under all her brothers and sisters, with their names. So I took a cab to the mason's, and we went up
      together and measured, and I was there until the whistle blew. Here's his receipt. He's going to put it in gilt.


      “I never saw any note. I don't know where the key is now, Kajetan. I've never known where anything is. Did
      somebody really think of the wing? How very... I wonder who could have liked us so much.”
    symbols: [bell]
    strips:
      - { colour: pink, edge: top }

  - number: 46
    kind: person
    title: Pepi, again
    text: >
      “Has anybody on their side heard of the Goose? Of course not, it's a dead secret. Godpapa, don't look at me like
      that, it's how you look at string.


      “Well, only in June, when I went to stay. We were all stoning cherries, and somebody asked about my mother, and it
      just came out, the wing and the gloves and everything, and I howled. But that was only Andor, and his mother, and
      Aunt Piroska. And Tibor was in the hammock. And they swore not to tell anybody in Mohács, and they haven't,
      because it would have been in the paper.


      “Andor patted me. Aunt Piroska made dumplings. His mother said that I was dripping on the fruit.”
    symbols: [bell]
    strips:
      - { colour: brown, edge: bottom }

  - number: 47
    kind: person
    title: The purser, again
    text: >
      “I wish to amend the words ‘No irregularities’. I have not been able to eat.


      “I tie every label with a knot of my own, the Wondra double hitch. Last night, as the boxes left the shelf, I
      observed that some had been retied by amateurs, and I suppressed it. I now state as follows. Firstly, the labels
      affected were four: Budapest, No. 2, No. 8 and No. 9. Secondly, the other six were as I left them. Thirdly, no
      ribbon had been disturbed, so that no box was opened.


      “Fourthly, string remembers. By the kinks, Budapest had been off twice and No. 2 twice, and the others once each.
      I cannot say in what order. I have drafted my resignation.”
    symbols: [bell]
    strips:
      - { colour: blue, edge: bottom }

  - number: 48
    kind: person
    title: Madame Kollar, again
    text: >
      “Again? They cannot have worked you very hard.


      “Where did I sit on Thursday? In the shade. I do not read cards to find out where I am wanted. Where did you sit?
      You see, you do not know either.


      “My younger son has a square lump in his tunic and thinks that I have not noticed. My elder son is timing the
      river. I had a mother-in-law myself, Herr Zoufal, and for nineteen years she called me ‘the person from Baja’, so
      I know what is due to one, and I intend to have it.


      “Shall we be punctual? Good. I dislike to keep people standing about. That is a bad button; give it here.”
    symbols: [bell]
    strips:
      - { colour: orange, edge: bottom }

  - number: 49
    kind: person
    title: Aunt Piroska, again
    text: >
      “Thursday's luncheon, now, that was the cold cherry soup, and the trout, which I sent back, and the veal with
      cucumber. Where? Oh, my dear, I was in three different chairs, it was like a cotillion. I ended up somewhere very
      grand, with arms.


      “I meant to go ashore at Pressburg for the poppy-seed horns, but I shut my eyes for a moment after the veal, and
      it was the tombola.


      “That poor little Pepi. One would do anything for her, wouldn't one? I do hope that we're not late at Baja. Our
      old nurse is coming aboard there, Baba Manda, and she's bringing the wedding bread, and it doesn't like to wait.”
    symbols: [bell]
    strips:
      - { colour: yellow, edge: left }

  - number: 50
    kind: person
    title: Grandmama, again
    text: >
      “You have been seen talking to a waiter. I take it that this is progress.


      “I have been thinking who would dare, and it is a short list. None of my children is on it. I brought them up to
      be afraid of me, and I did it properly.


      “You are going to say that it is about the glove girl. Everything is, with you people. She came to be looked at in
      a yellow hat, and I said a thing, and she laughed. I was going to have her put on when she apologised. Then she
      died, which was just like her.


      “Twelve years. One cannot simply send for an engraver. People would think that one had been wrong. Go away, there
      is smoke in my eye.”
    symbols: [bell]
    strips:
      - { colour: grey, edge: top }

  - number: 51
    kind: place
    title: The landing at Baja
    text: >
      You are four steps from the Lieutenant when he takes the box from his tunic, salutes it, and drops it over the
      rail. It floats for a moment, tilts, and goes down unopened in nine metres of Danube. Cousin Fritzi screams, and
      throws her arms round his neck. At least somebody is happy.


      You take off your hat. Then you put it on again. In thirty-one years you never wrote off a parcel until every
      other box in the sack was accounted for.


      Up the gangway come a very old woman with a basket, and a small man in a fury, whom you steer into the purser's
      office. Below, the cellarman is counting bottles, and the night stewardess is getting up. There are two hours left
      of the sun.
    leads: [52, 54, 55, 58, 59, 60]

  - number: 52
    kind: person
    title: Herr Perlmutter, the goldsmith
    text: >
      “Are you Wellwisher? No? Is anybody? Do I look like a man who has time for riddles?


      “I sit up. I sharpen my gravers. I send away a countess. At ten at night comes a porter with a white box, my name
      on the label, and what do I find? Did I ask for Saint Florian? Am I on fire? And under Saint Florian, twenty-five
      of these!


      “So I think, Perlmutter, you have been made a fool of, at least have a smoke. One, in bed, for my nerves. And do
      you know what a new eiderdown costs?


      “Here are the other twenty-four. Count them. I want it written down that I never saw a goose.”
    strips:
      - { colour: orange, edge: left }

  - number: 53
    kind: object
    title: The deed of gift
    text: >
      Two sheets of stamped paper, smelling of flour. Jakab Kollar, miller, being of sound mind and bad knees, gives to
      his great-nephew and to the said great-nephew's wife the vineyard called the Hump, with its press, its hut and its
      wasps.


      “Read aloud to the donor and the witness, and signed before me, Imre Sas, notary, at my office in Gran, on Friday
      the 11th of September, at half past nine in the morning.”


      Old Jakab has made a thing like a gate. The witness has signed with a flourish that takes up a third of the page:
      Leopold Haberzettl, called Poldi, mustard manufacturer. In the margin somebody has multiplied forty by 2,250.
    strips:
      - { colour: brown, edge: bottom }

  - number: 54
    kind: person
    title: The cellarman
    text: >
      “Softly, sir, the Tokay's resting.


      “Last night's champagne? Wasn't she lovely? Nine hours in ice, and turned every quarter. You can't do that on the
      spur of the moment, whatever they think upstairs. The stout gentleman ordered her at Gran. He came down my ladder
      while the rest were still in the cathedral, all out of breath, with a bit of label string stuck to his cuff, and
      said there might be something to drink to at dinner, and was there a reduction on six.


      “And at the pudding he came straight down from the table, and stood there while I wiped them, and walked back in
      front of me so as to get the credit. Never out of my sight.”
    strips:
      - { colour: brown, edge: bottom }

  - number: 55
    kind: person
    title: Frau Nagel, the night stewardess
    text: >
      “I don't know their names, my lamb. I only have them when they're asleep.


      “The old one with flour in his ears? He's never lain a night in that grand cabin, bless him. He's been in the
      little one against the left-hand wheel since Thursday bedtime, and I'm not to tell the bride's father, who took
      such trouble.


      “And last night I went in to turn him down, and there was no box on his pillow. Eighty years old! Well, I couldn't
      have that. I got a spare one from the shelf, and filled it out of the saloon cigar cabinet, and he never knew.
      Sleeps like a baby, when he sleeps. Not a sound.


      “I've the beds to do. You can carry the towels, if you want a look.”
    leads: [56, 57]
    strips:
      - { colour: grey, edge: left }

  - number: 56
    kind: place
    title: Cabin No. 9
    text: >
      You look in nobody's luggage. You merely hold the towels.


      The bed has hardly been lain on. In the basin are the clippings of a beard. A white box stands open and empty, and
      its label has been stuck in the frame of the looking-glass, back outwards, where the purser would never have
      copied it:


      “To the gentleman in No. 9, from the widow in No. 11, who has lain awake all night on his account and can bear it
      no longer. You will know what this is for.”


      It has been handled until it is as soft as cloth. On the blotter somebody has written “At my age!” and, further
      down, “Why not?”
    strips:
      - { colour: white, edge: left }

  - number: 57
    kind: person
    title: Aunt Sidonie, again
    text: >
      “Cigars? Next door? I can smell a cigar through a brick wall in another street. Nobody has struck a match in No.
      9. He walked up and down all night, and sighed. I put it down to the buckles; there are three, nickel, and
      Krumpholz used to clink like a cab horse.


      “And I have never been so treated as today. The doctor has asked to see my tongue. The schoolmaster has read me
      something. The apothecary bellows. The horse-doctor, who talked to me for the whole of the picnic about his
      spaniel, and was the first person to ask about my back since 1902, gets up and leaves the table without a word. I
      am not used to being missed out. I find that I dislike it.”
    strips:
      - { colour: red, edge: top }

  - number: 58
    kind: person
    title: Baba Manda
    text: >
      “Presents, on pillows, meaning nothing! That's Vienna. With us at Mohács, when a thing is sent, it's said. Every
      child knows them.


      “An onion: stop calling. A nail: pay what you owe. A feather: I know what you did. A girl sends nothing, she waits
      to be asked. But a widow has waited once already, so she sends salt, in the best dish she has. That's: my table's
      too long for one.


      “If it's no, he leaves it at her door before breakfast, and no harm done. If it isn't, he keeps it on him, and not
      a word to her, nor of it to any living soul, or it's spoilt. Then at sundown he brings the bread to go with it. I
      got two that way.”
    strips:
      - { colour: white, edge: bottom }

  - number: 59
    kind: person
    title: The Captain, again
    text: >
      “Drag the river? With pleasure, signore. It is only two thousand kilometres, and I have a boathook.


      “No, I cannot stop. I am to be at Mohács by sunset, and everybody has become an astronomer. The Canon asks me when
      it is, for his vespers. The bridegroom asks, in order to tell me that I am wrong. The horse-doctor asks three
      times, and does not say why, and cannot keep his hand off his coat pocket.


      “And they all make themselves beautiful. The doctor has a flower, the schoolmaster has a clean cuff. My own razor
      has been borrowed. At sea a man who behaved so would be lashed to something until it passed.”
    strips:
      - { colour: grey, edge: bottom }

  - number: 60
    kind: person
    title: Old Jakab, again
    text: >
      “Where do I sleep? Who's been talking?


      “Sixty years over a mill-race. Can't drop off without a wheel by my head. So Thursday, after the dancing, I
      knocked where the wheel was, and said, yours for mine. Straight swap, door for door, and there we've both stopped.
      Decent fellow. Gave my word I'd not say who, in case the host took it ill of him.


      “Did I keep the vineyard dark? From everybody that mattered. Lawyer wanted a witness, so I put my head out and
      took the first one off the boat that wasn't going to church. Made him swear to look surprised.


      “Here. You read it. I only know what it says.”
    draws: [53]
    strips:
      - { colour: grey, edge: top }

connections:
  - cards: [4, 5]
    conclusion: The box on the purser's counter never held marzipan. The Goose was in it, and so she was out of her case by midnight on Thursday.
  - cards: [6, 34]
    conclusion: The composer on the list of prizes is the one under Zenzi's bunk.
  - cards: [6, 21]
    conclusion: If Zenzi has anything that was given out under Herr Dobrovits's rules, nobody can have fetched it for her.
  - cards: [6, 30]
    conclusion: Zenzi does stir, given a reason. But while she was dancing, Grandmama was in the cabin behind a bolt.
  - cards: [9, 10]
    conclusion: Two people helped themselves to the same stranger's marzipan, and neither knows of the other. Only one of them can have got it.
  - cards: [7, 31]
    conclusion: Herr Alois went ashore at Pressburg to arrange for Ludmilla's name to be cut, by somebody who charges by the letter.
  - cards: [14, 29]
    conclusion: Whatever came in the Canon's box is now in his black bag, and he blames a young man for it.
  - cards: [31, 45]
    conclusion: The eight gilt letters are to be cut in stone, and not in gold.
  - cards: [36, 40]
    conclusion: Gustl's exchange worked. The Canon got the letters, and whatever wore the Canon's label on arrival at Budapest went to No. 8.
  - cards: [25, 41]
    conclusion: The fourth note was read by one of the four people whom the slate excuses from fish.
  - cards: [12, 52]
    conclusion: These are the very cigars that Andor packed for the Canon. They were the last thing to be given the Budapest label, and nobody on board has smoked one.
  - cards: [9, 53]
    conclusion: Uncle Poldi did not have to wait for the pudding to hear about the vineyard.
  - cards: [9, 54]
    conclusion: Uncle Poldi ran twice on Friday. When he ran from the dinner table, he went nowhere near the shelf.
  - cards: [18, 55]
    conclusion: Old Jakab sleeps in the cabin that the plan gives to the doctor. But the doctor had left it before the boat sailed.
  - cards: [25, 58]
    conclusion: The loaf on the slate is no miller's whim. It has been ordered for the very hour that Baba Manda speaks of.

solution: >
  Madame Kollar had known since June that a bride's name was missing from the Goose, and she knew what it is to be left
  off things. At Thursday's luncheon she took the shadiest chair, which was Herr Alois's, and found under the plate a
  note telling her where the key was. At Pressburg she wired to a goldsmith. She pushed a tombola ticket under Zenzi's
  door, and while Zenzi sat waiting for Beethoven she took the Goose, boxed her as marzipan, and left her for the purser.
  Nobody has told her that anything is wrong.


  A box of sweets for a stranger is a great temptation to the kind-hearted. On Friday morning Uncle Poldi witnessed Old
  Jakab's deed at Gran, ran back to the boat, and changed the marzipan's label with that of the snoring strap. The Goose
  was now addressed to No. 9, and nobody touched her again. At Waitzen Aunt Walburga changed what she took for marzipan
  with the cigars, which sent the cigars to Budapest and the strap towards the Canon. At Budapest Gustl changed what he
  took for cigars with Fritzi's letters. So the Canon got the letters, and the Lieutenant, with full military honours,
  has drowned a snoring strap.


  Old Jakab's cigars were a kindness of the stewardess's, for he was not in No. 9. He had changed with the man by the
  left wheel, who had already changed with the doctor. The snorer in No. 9 is Herr Dobrovits, the vet. Last night he found
  on his pillow a gold dish full of salt, from a widow who could not sleep for him. He is a Mohács man, and he knew what
  it was for. He has thought it over all night, trimmed his beard, and told no living soul.


  You reach the after deck as the sun touches the poplars. He is there before you, scarlet, with a small round loaf, and
  he sets the Goose beside it on the arm of Aunt Sidonie's chair. You explain the matter to her in a whisper. She looks at
  him for some time.


  “I have no idea what you mean, Kajetan,” she says. “I sent it on purpose.”


  Herr Perlmutter does the work in the purser's office, during the ode. At supper Grandmama lifts the wing, reads what is
  there, and looks down the table at Madame Kollar, who looks back. “It is spelt correctly,” says Grandmama. “Pass the
  salt.”
