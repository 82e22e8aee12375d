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
    and she is worth rather more than the steamer. The Mohács side are to be shown her tonight.


    At seven this morning the bride's grandmother unlocked the case, looked into it for some time, and sent for you.


    You have never caught a criminal. But you have restored eleven thousand parcels to their owners, and you know that
    people will tell a postman anything.
  draws: [1, 2]
  leads: [3, 4]
  opens: [A, B]

things:
  - kind: person
    name: Grandmama
    also:
      [
        Grandmama Haberzettl,
        Frau Haberzettl,
        grandmother,
        the bride's grandmother,
        Grandma,
        Granny,
        the old lady,
        Pepi's grandmother,
        Grandmamma,
        Oma,
        the matriarch,
      ]
  - kind: person
    name: Herr Alois
    also:
      [
        Alois,
        Alois Haberzettl,
        Herr Haberzettl,
        the bride's father,
        father of the bride,
        Pepi's father,
        Papa,
        the host,
        Ludmilla's husband,
        Ludmilla's widower,
      ]
  - kind: person
    name: Aunt Sidonie
    also: [Sidonie, Frau Sidonie, Sidonia, the widow, Frau Krumpholz, Krumpholz's widow, the widow in No. 11]
  - { kind: person, name: Aunt Walburga, also: [Walburga, Fräulein Walburga, the pious aunt, the holy aunt, Walpurga] }
  - kind: person
    name: Uncle Poldi
    also: [Poldi, Herr Poldi, Poldi Haberzettl, Leopold, Gustl's father, Fritzi's father, the stout gentleman]
  - { kind: person, name: Pepi, also: [Pepi Haberzettl, the bride, Josefine, Alois's daughter, Ludmilla's daughter] }
  - kind: person
    name: Cousin Fritzi
    also: [Fritzi, Fritzi Haberzettl, the bridesmaid, Gustl's sister, Poldi's daughter]
  - { kind: person, name: Cousin Gustl, also: [Gustl, Gustl Haberzettl, the student, Poldi's son, Fritzi's brother] }
  - { kind: person, name: Little Egon, also: [Egon, the page, the page boy, the little boy] }
  - { kind: person, name: Zenzi, also: [the maid, Grandmama's maid, the lady's maid, the servant] }
  - kind: person
    name: Andor
    also: [Andor Kollar, the groom, the bridegroom, Madame Kollar's elder son, Pepi's fiancé, Tibor's brother]
  - kind: person
    name: Madame Kollar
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
        Mother Kollar,
        Mama Kollar,
        Madame K,
        Mme K,
        Kollar's mother,
        the Kollar mother,
        Tibor's mother,
        the Lieutenant's mother,
        Tibor and Andor's mother,
        Andor and Tibor's mother,
        mother of the bridegroom,
        mother of Andor,
        Pepi's mother-in-law,
        the bride's mother-in-law,
        Piroska's sister,
        Aunt Piroska's sister,
        sister of Piroska,
        the woman who priced flannel,
        the lady who priced flannel,
        the flannel lady,
        the woman who got the opera glasses,
        the lady who got the opera glasses,
        the lady with the opera glasses,
        the woman with the opera glasses,
      ]
  - kind: person
    name: Lieutenant Tibor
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
        Andor's brother,
        the officer,
        the soldier,
        Fritzi's hussar,
        Madame Kollar's younger son,
      ]
  - kind: person
    name: Aunt Piroska
    also:
      [
        Piroska,
        the groom's aunt,
        Madame Kollar's sister,
        Mme Kollar's sister,
        Madame's sister,
        Kollar's sister,
        sister of Madame Kollar,
        Andor's aunt,
        the bridegroom's aunt,
      ]
  - kind: person
    name: Canon Benedek
    also:
      [
        Benedek,
        the Canon,
        Father Benedek,
        the priest,
        Uncle Benedek,
        Benedict,
        the clergyman,
        Andor's uncle,
        the groom's uncle,
        the bridegroom's uncle,
      ]
  - kind: person
    name: Old Jakab
    also:
      [
        Jakab,
        Uncle Jakab,
        Jacob,
        Jakob,
        the miller,
        the great-uncle,
        Jakab Kollar,
        the old miller,
        Andor's great-uncle,
        the groom's great-uncle,
        the man who gave the vineyard,
      ]
  - kind: person
    name: Dr Fenyves
    also:
      [Fenyves, Doctor Fenyves, the doctor, the physician, the medic, the medical man, the man who sent the liver pills]
  - kind: person
    name: Herr Rozmer
    also:
      [
        Rozmer,
        Mr Rozmer,
        the schoolmaster,
        the teacher,
        the schoolteacher,
        the poet,
        the man with the ode,
        the man writing the ode,
      ]
  - kind: person
    name: Herr Dobrovits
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
        Doctor Dobrovits,
        Dobrovitch,
        Dobrovic,
        the animal doctor,
        the cattle doctor,
        the cow doctor,
        the horse vet,
        the Mohács vet,
        the man who ran the tombola,
        the man who ran the raffle,
        the tombola man,
        the tombola caller,
        the tombola organiser,
        the man with the spaniel,
        the spaniel man,
        the spaniel's owner,
      ]
  - kind: person
    name: Herr Szalay
    also: [Szalay, Mr Szalay, the apothecary, the chemist, the pharmacist, the druggist, the man in the hat]
  - { kind: person, name: Herr Wondra, also: [Wondra, the purser] }
  - { kind: person, name: Ferko, also: [the cabin boy, the ship's boy] }
  - { kind: person, name: Captain Obuljen, also: [Obuljen, the Captain] }
  - { kind: person, name: Herr Perlmutter, also: [Perlmutter, the goldsmith, the jeweller, the jeweler, the engraver] }
  - { kind: person, name: Frau Nagel, also: [Nagel, the stewardess, the night stewardess] }
  - { kind: person, name: Stipe, also: [the deckhand, the gangway man, the sailor] }
  - { kind: person, name: Kilian, also: [the waiter] }
  - { kind: person, name: Miss Thring, also: [Thring, the governess] }
  - { kind: person, name: Baba Manda, also: [Manda, the nurse, the old nurse] }
  - { kind: person, name: Ludmilla, also: [the bride's mother, Pepi's mother, mother of the bride, Alois's wife] }
  - { kind: person, name: the cook, also: [the chef] }
  - { kind: person, name: the cellarman, also: [the wine steward] }
  - { kind: person, name: the second stoker, also: [the stoker] }

  - { kind: time, name: the send-off, also: [Vienna, the departure, Thursday morning, before sailing, leaving Vienna] }
  - kind: time
    name: the Hainburg luncheon
    also: [Hainburg, luncheon, lunch, Thursday's luncheon, Thursday lunch, Thursday noon, Thursday midday]
  - kind: time
    name: the Pressburg stop
    also: [Pressburg, Bratislava, the Pressburg landing, ashore at Pressburg, Pozsony]
  - kind: time
    name: the tombola
    also:
      [
        the raffle,
        the lottery,
        the prize draw,
        Thursday's tombola,
        the Thursday tombola,
        the draw,
        the lotto,
        the bingo,
        the tombola hour,
        Grandmama was on the bridge,
        Grandmama on the bridge,
        grandmother was on the bridge,
        correcting the Captain,
        between Pressburg and dinner,
        between Pressburg and Thursday's dinner,
        between leaving Pressburg and dinner,
        between leaving Pressburg and Thursday's dinner,
        calling the tickets,
        calling the numbers,
        drawing the prizes,
      ]
  - kind: time
    name: Thursday's dinner
    also:
      [
        Thursday dinner,
        dinner on Thursday,
        the first dinner,
        at dinner on Thursday,
        Thursday's supper,
        the card game,
        playing cards,
        the game of sixty-six,
      ]
  - kind: time
    name: the dance
    also:
      [
        the dancing,
        the ball,
        the Komorn dance,
        the polka,
        the waltz,
        danced with the stoker,
        dancing with the stoker,
        the quay at Komorn,
      ]
  - kind: time
    name: the night at Komorn
    also:
      [Thursday night, the first night, the Komorn night, Thursday midnight, midnight on Thursday, overnight at Komorn]
  - { kind: time, name: the Gran stop, also: [Gran, Esztergom, the cathedral visit, Friday morning] }
  - { kind: time, name: the picnic, also: [Visegrád, the Visegrád picnic, the castle] }
  - { kind: time, name: the Waitzen stop, also: [Waitzen, Vác, the Waitzen landing] }
  - { kind: time, name: the charades, also: [Friday's charades] }
  - { kind: time, name: Friday's dinner, also: [Friday dinner, dinner on Friday, the second dinner, the toasts] }
  - { kind: time, name: the fireworks, also: [the Budapest fireworks, the firework display] }
  - { kind: time, name: the night at Budapest, also: [Friday night, the second night, last night] }

  - kind: object
    name: the cigars
    also:
      [
        the box of cigars,
        the cigar box,
        the Canon's cigars,
        Andor's present,
        tobacco,
        No. 2,
        cabin 2,
        the Canon's label,
        the Canon's present,
        the Canon's gift,
        the Canon's box,
        the Canon's parcel,
        Andor's gift,
        Andor's parcel,
        the present for the Canon,
        the present meant for the Canon,
        the one from Andor,
        Canon Benedek's present,
        Canon Benedek's label,
      ]
  - kind: object
    name: the bed socks
    also:
      [
        socks,
        bedsocks,
        Piroska's present,
        No. 13,
        cabin 13,
        Piroska's gift,
        Aunt Piroska's present,
        Aunt Walburga's present,
        Walburga's present,
        Walburga's label,
      ]
  - kind: object
    name: the hair restorer
    also: [restorer, hair tonic, hair oil, No. 10, cabin 10, Szalay's present, Szalay's label, the apothecary's present]
  - kind: object
    name: the writing paper
    also:
      [
        paper,
        notepaper,
        stationery,
        Fritzi's present,
        Fritzi's parcel,
        No. 8,
        cabin 8,
        Fritzi's gift,
        Fritzi's label,
        Tibor's label,
        Tibor's present,
        Tibor's box,
        the Lieutenant's label,
        the Lieutenant's present,
        the Lieutenant's box,
        the present for Tibor,
        the present meant for Tibor,
        the one from Fritzi,
        Cousin Fritzi's present,
        Cousin Fritzi's gift,
        Lieutenant Tibor's present,
        Lieutenant Tibor's label,
      ]
  - kind: object
    name: the marzipan
    also:
      [
        the sweets,
        the Budapest parcel,
        Perlmutter's parcel,
        the Budapest label,
        Perlmutter's label,
        the goldsmith's label,
        the goldsmith's parcel,
      ]
  - kind: object
    name: the opera glasses
    also: [glasses, binoculars, Pepi's present, No. 7, cabin 7, Pepi's gift, Madame Kollar's label]
  - kind: object
    name: the snoring strap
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
        No. 9,
        cabin 9,
        the snoring thing,
        the snoring aid,
        the snoring remedy,
        the anti-snore strap,
        Sidonie's gift,
        Sidonie's label,
        Sidonie's box,
        the widow's present,
        the widow's gift,
        Jakab's present,
        Jakab's gift,
        Jakab's label,
        the miller's present,
        the miller's label,
        the present for Jakab,
        the present for the miller,
        the present meant for Jakab,
        the present meant for Old Jakab,
        the present meant for the miller,
        the one from Sidonie,
        the one from Aunt Sidonie,
        the one from the widow,
        Aunt Sidonie's present,
        Aunt Sidonie's gift,
        Aunt Sidonie's parcel,
        Aunt Sidonie's label,
        Old Jakab's present,
        Old Jakab's label,
      ]
  - kind: object
    name: the liver pills
    also: [pills, medicine, the doctor's present, No. 4, cabin 4, Poldi's label]
  - { kind: object, name: the clockwork frog, also: [frog, the toy, No. 3, cabin 3, Egon's present, Egon's label] }
  - { kind: object, name: the darning egg, also: [egg, darner, No. 15, cabin 15, Pepi's label, the bride's label] }
  - kind: object
    name: the letters
    also: [the love letters, Fritzi's letters, Tibor's letters]
    metOn: [38, 41]

questions:
  - ask: Who took the Goose out of her case?
    thing: Madame Kollar
    answer: Madame Kollar, the bridegroom's mother.
    support: [2, 5, 8, 9, 23, 34, 40, 42, 43, 44, 45, 46, 47]
    reasoning: >
      The lock was opened with its key (3). Whoever wired to the goldsmith did so in person at Pressburg, having found
      one of Grandmama's four notes under a plate (2, 5, 45). Sidonie, Poldi and Walburga found their own, and stayed
      aboard (23, 42). That seems to leave Alois, or Pepi, who goes through his pockets; but he never sat in his place
      (43 or 44), and never had the note. He, she and the doctor had all slipped off to Ludmilla's grave (46, 47).


      Whoever did sit there kept the note, ate cucumber and refused the trout (42). Four people take no fish (40), and
      only one of them went ashore at Pressburg (23). She had known about the Goose, and the missing name, since June
      (47).
    samples:
      right: [Madame Kollar, the groom's mother, Andor's mother, Mme Kollar, It was Madame Kollar, Frau Kollar]
      wrong: [Alois, the bride's father, Aunt Piroska, Andor, Zenzi, Gustl, not Madame Kollar]

  - ask: When was she taken out of it?
    thing: the tombola
    answer: During the tombola, on Thursday.
    support: [2, 4, 5, 6, 21, 24, 35]
    reasoning: >
      Grandmama saw the Goose as the boat left Pressburg (2), and by midnight the box for the goldsmith was on the
      purser's counter (4, 5). From the dance onwards Grandmama was in the cabin with the door bolted, and through
      dinner Zenzi and Ferko played cards on the case (2, 24). But Zenzi owns a plaster Beethoven (6), which was the
      last prize but one in the tombola (35), where every winner had to be in the room from the start (21).
    samples:
      right: [the tombola, during the tombola, the raffle, Thursday's tombola, at the tombola, In the tombola]
      wrong: [the dance, the Pressburg stop, Thursday's dinner, the fireworks, the picnic, Thursday night]

  - ask: Which present's label did she wear last?
    thing: the snoring strap
    answer: The label of the snoring strap.
    support: [10, 12, 37, 48, 49, 54, 55, 56, 57, 59]
    reasoning: >
      She set out as the marzipan (4, 5). Four labels were moved, and no others (48). Walburga and Poldi each exchanged
      one with the marzipan's (10, 49), so the first of them moved the Goose, and the second sent somebody's present to
      Budapest. What reached Budapest was Andor's cigars (12, 54), which only Walburga had addressed there. So she was
      second.


      Poldi ran when he learnt of the vineyard. The rest of the party heard at Friday's dinner, but he had witnessed the
      deed that morning at Gran (55), and when he ran out of the dinner it was only for champagne (56). So the Goose
      took the strap's label at Gran, and kept it. Walburga and Gustl merely passed the strap along to the Lieutenant,
      buckles and all (37, 39, 59). Old Jakab's cigars, which seemed to prove the other order, were never on the shelf
      (57).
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
    support: [24, 57, 58, 59, 62, 63]
    reasoning: >
      The strap's label went to the pillow of No. 9 (24), where the box was opened (58). No. 9 is Old Jakab's on the
      plan, but nobody smoked there last night (15, 59). Since Thursday he has slept against the left-hand wheel (57),
      having changed door for door with the man whom he found there (62). That cabin is No. 6, the doctor's on the plan.
      But the doctor had already exchanged it at Vienna, and now sleeps between the apothecary and the bridegroom (63),
      which is No. 12. So the man who went from No. 12 to No. 6, and from No. 6 to No. 9, is the one whom the plan puts
      in No. 12.
    samples:
      right: [Herr Dobrovits, Dobrovits, the vet, the horse-doctor, The vet has it, the veterinarian]
      wrong: [the Canon, Lieutenant Tibor, Old Jakab, Dr Fenyves, Herr Szalay, Aunt Sidonie]

  - ask: Why has that person told nobody?
    answer: He thinks that Aunt Sidonie sent him the salt as a proposal of marriage, and by custom he accepts by keeping it secret until sunset.
    keywords:
      - [
          proposal,
          Sidonie proposed,
          fancies him,
          salt custom,
          offer of marriage,
          marriage offer,
          offering marriage,
          offering him marriage,
          marry her,
          marry him,
          marry me,
          marry Sidonie,
          marry Aunt Sidonie,
          marry the widow,
          him to wed,
          wed him,
          wed her,
          for his hand,
          hand in marriage,
          be her husband,
          as a husband,
          betrothal,
          secret engagement,
          engaged to,
          courtship,
          courting,
          woo,
          love token,
          declaration of love,
          in love with him,
          loves him,
          romantic,
          popped the question,
          say yes,
          accepting her,
          widow's salt,
          widow sends salt,
          widow sent salt,
          salt from a widow,
          widow's offer,
        ]
    wrong:
      [
        shield,
        protect,
        cover for,
        confession,
        scandal,
        unopened,
        not opened,
        never opened,
        his letters,
        love letters,
        Fritzi,
        Tibor,
        Canon,
        jilted,
        debt,
        pawn,
        sell,
        money,
        greed,
        blackmail,
        revenge,
        stop the wedding,
        engrave,
        surprise,
        propose a toast,
        ashamed,
        embarrassed,
        accused,
        blamed,
        bribe,
        insult,
        wedding favour,
        wedding present,
        wedding gift,
        ordinary,
        newlyweds,
        cabin swap,
        promised Jakab,
        thief,
        wants the gold,
      ]
    support: [2, 8, 58, 59, 60, 61]
    reasoning: >
      He opened the box (58), and the guests have not been told that anything is lost. What he found was a fine dish,
      full of salt (2, 58), with a label from a widow who had lain awake on his account and could bear it no longer (8,
      58). At Mohács that means one thing, and a man who means yes tells nobody, does not speak to her, and brings her
      bread at sundown (60). He has not spoken to her (59), he keeps asking when the sun sets, and he has ordered the
      loaf (61).
    samples:
      right:
        - He thinks it is a marriage proposal from Sidonie.
        - He took the salt for a widow's offer of marriage and is accepting it.
        - By Mohács custom salt is a proposal, and he must keep silent until sunset.
        - He believes Aunt Sidonie wants to marry him.
        - Mistook it for a love token from the widow next door.
        - He is saying yes to what he supposes is her proposal.
        - Thinks Sidonie proposed
        - A proposal.
        - He thinks that the widow is asking for his hand.
      wrong:
        - He is shielding Andor, whom he takes for the thief.
        - The box is unopened, because he thinks it holds his letters.
        - He means to sell it to pay his debts.
        - It is a surprise for the bride.
        - He is embarrassed about his snoring.
        - He is afraid of being accused of theft.
        - To stop the wedding.
        - He takes it for an ordinary wedding favour.
        - He is saving it to greet the newlyweds with bread and salt.

documents:
  - letter: A
    title: Plan of the cabins
    text: |
      As drawn up by Herr Alois, who was three weeks about it. The bow is at the top. The fore saloon is in front of the cabins, and the galley and dining saloon behind. The purser's office and the parcel shelf are by the stairs, which come between Nos. 7 and 9 and between Nos. 8 and 10. The paddle-wheels are outside Nos. 5 and 6.
      LEFT SIDE, from the bow:
      No. 2: Canon Benedek, the bridegroom's uncle.
      No. 4: Uncle Poldi, and his son Cousin Gustl.
      No. 6: Dr Fenyves, of Mohács.
      No. 8: Lieutenant Tibor, the bridegroom's brother.
      No. 10: Herr Szalay, apothecary, of Mohács.
      No. 12: Herr Dobrovits, vet, of Mohács.
      No. 14: Andor, the bridegroom.
      No. 16: yourself.
      RIGHT SIDE, from the bow:
      No. 1: Grandmama, and her maid Zenzi.
      No. 3: Herr Alois, the bride's father, and Little Egon, the page.
      No. 5: Herr Rozmer, schoolmaster, of Mohács.
      No. 7: Madame Kollar, the bridegroom's mother, and her sister Aunt Piroska.
      No. 9: Old Jakab, miller, the bridegroom's great-uncle.
      No. 11: Aunt Sidonie.
      No. 13: Aunt Walburga.
      No. 15: Pepi, the bride, and Cousin Fritzi, Poldi's daughter.
      The smaller children are stowed below with their governess.
    leads: [7, 11, 12, 13, 18, 21, 27]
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
      The Hainburg luncheon, on deck.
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
      Calls at Paks and Baja. At Mohács, in the evening, THE WEDDING.
      Guests going ashore will give their names to Stipe at the gangway. Captain Obuljen begs not to be advised.
    leads: [22, 23, 28, 35]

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
    leads: [8, 14, 15, 24]

symbols:
  - { name: almond, needed: 3, unlocks: 30 }
  - { name: milestone, needed: 30, unlocks: 36, forced: true }
  - { name: bell, needed: 15, unlocks: 53, forced: true }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: >
      Follow the leads in any order. This card is not counted.


      The boat moves while you talk. Thirty milestones will bring her to Paks, and fifteen strokes of the bell from
      there to Baja, and at each landing somebody may come aboard. Keep any sugared almonds that you are given: there is
      a witness who takes no other currency.


      Now and then you will be offered two leads and told that there is time for only one. Whichever you leave is gone
      for good, but the case can be solved either way.


      Nearly everybody will tell you the truth. Hardly anybody has all of it.

  - number: 2
    kind: person
    title: Grandmama
    text: >
      “Sit. I polished her and filled her myself, as we cast off from Pressburg, and locked her up. I did not look again
      until today.


      “She is never alone. On Thursday I spent the tombola on the bridge, correcting the Captain, and then I dined;
      Zenzi had orders not to stir. From the end of dinner until morning I was here, bolted in. I do not sleep. I wait.


      “The key? I sent a note about it to each of my four children, at Thursday's luncheon. Alois, Sidonie, Poldi,
      Walburga. It is not a list that gives me any pleasure.


      “Those four know that she is gone. I will not have it get about among the guests, and you will look in nobody's
      luggage. Say that you take an interest in parcels.”
    leads: [6, 34]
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
    leads: [29]
    symbols: [milestone]
    strips:
      - { colour: grey, edge: top }

  - number: 4
    kind: person
    title: Herr Wondra, the purser
    text: >
      “A colleague! Then you will appreciate the system. Firstly, one pattern of box, from a stack in the passage.
      Secondly, one label, bearing the cabin number. Thirdly, contents declared, and entered in my book.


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
      TO BE ENGRAVED UNDER WING OVERNIGHT. BOX CAME. NO GOOSE. NO MARZIPAN EITHER. SAT UP FOR NOTHING. DO NOT KNOW WHAT
      YOU TAKE ME FOR. AM HONEST MAN. WILL MEET BOAT AT BAJA AS AGREED AND EXPECT EXPLANATION. PERLMUTTER, GOLDSMITH.


      So somebody aboard believes at this moment that the Goose is safe with a goldsmith, and is looking forward to
      everybody's faces. You put the telegram in your hat.
    symbols: [milestone]
    strips:
      - { colour: green, edge: right }

  - number: 6
    kind: person
    title: Zenzi, the maid
    text: >
      “Not stir, she said, and I'm sure nobody can say I'm a stirrer, sir, nine years I've been with her and never so
      much as a cracked saucer, and I didn't know where the key was, I only took the notes up to luncheon, sealed, and I
      don't read sealed things, you can't, the paper's too thick.


      “Mind Beethoven! He's only plaster. He has to go under my bunk, with a petticoat over him, because she'd ask. No,
      I didn't bring him from Vienna, and I haven't been in a shop since, when would I? He's mine and honestly come by,
      and he's the first thing I ever had that wasn't useful.”
    leads: [31]
    symbols: [milestone]
    strips:
      - { colour: blue, edge: right }

  - number: 7
    kind: person
    title: Herr Alois, the bride's father
    text: >
      “A note? Mama is always sending notes. I expect that I put it in a pocket. Things do go from my pockets; Pepi
      turns them out every afternoon, you know, or I should never answer anything. I can't think who will do it now.


      “Pressburg, yes, I did go ashore. For the air. I took a cab, so as to get more of it. And I didn't feel up to the
      tombola afterwards. I walked about.


      “It's a great day, of course. One only wishes that everybody could be here for it. Ludmilla did so like a boat.


      “You needn't mention the cab to Mama, Kajetan. She thinks that they lead to things.”
    symbols: [milestone]
    strips:
      - { colour: pink, edge: top }

  - number: 8
    kind: person
    title: Aunt Sidonie
    text: >
      “Do not ask how I am. Thursday night was the worst of my life. It came through the wall like a sawmill going over
      a weir. I don't care if Old Jakab does own half Mohács.


      “So at dawn I boxed up poor Krumpholz's snoring strap, which I never travel without, and handed it in. I told
      Poldi, who laughed. I notice that he had stopped laughing by the end of Friday's dinner. And last night, not one
      snore! So it has done its work, and nobody has thanked me.


      “Mama's note? I burnt it, and told nobody. She has been dying since the Exhibition of 1873. As for Pressburg, I
      was lying down. I have never been well enough for Pressburg.”
    leads: [9]
    symbols: [milestone]
    strips:
      - { colour: white, edge: top }

  - number: 9
    kind: person
    title: Uncle Poldi
    text: >
      “Do you know what this boat is costing, Kajetan? By the hour? I've been eating steadily since Vienna, and I'm
      still not level.


      “Mama's note I lit a cigar with, and never told a soul. Go ashore at Pressburg? With the drinks on board paid for?


      “Parcels? I got liver pills. Other people's parcels I know nothing about. Why, who's been saying things? I hope
      that I know how to treat the bridegroom's family. That old miller is one of nature's gentlemen, I've always said
      so, and I wouldn't see him offended for the world. Sidonie has no head for business.


      “If you find my son Gustl, don't lend him anything.”
    symbols: [milestone]
    strips:
      - { colour: black, edge: top }

  - number: 10
    kind: person
    title: Aunt Walburga
    text: >
      “I have something on my conscience, Herr Zoufal, and I am rather enjoying it.


      “The dear Canon went quite violet on the castle steps, and the doctor said that one more cigar might make a saint
      of him. And I had seen in the book what that thoughtless boy was sending! So at Waitzen, when you were all having
      coffee, I asked Saint Anthony, and my eye was directed to something wholesome, that was going to nobody we know.
      It was only a matter of two labels. The stranger may be a smoker. I have prayed that he is.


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


      “Why is everybody on our side whispering? No, don't tell me. Whatever it is, I'm sure that it will all come right
      by supper.


      “You know I'm to go under the wing, after the honeymoon? Next to Aunt Poldi. I asked Grandmama about Mama at
      Easter, and she asked me to pass the horseradish. Papa went out and stood in the yard. But I've quite stopped
      minding. It's no use waiting for other people, is it?


      “Pressburg? Oh, the viaduct. It was lovely. It had arches.”
    symbols: [milestone, almond]
    strips:
      - { colour: black, edge: top }

  - number: 12
    kind: person
    title: Andor, the bridegroom
    text: >
      “I am perfectly calm, sir. At our present speed I shall be married in 9.25 hours.


      “I sent Uncle Benedek twenty-five cigars, and he has not thanked me. At breakfast he held my hand in both of his,
      and said that he was in his cabin at any hour. What do you suppose that I have done?


      “At Pressburg I showed Pepi the railway viaduct. I went underneath, and explained it from there for an hour and a
      half, and she did not interrupt once.


      “If you want my brother Tibor or Fräulein Fritzi, you must choose. They are not speaking, and since this morning
      neither will speak to anybody who has spoken to the other. I have had to give up both.”
    leads: [16, 17]
    symbols: [milestone]
    strips:
      - { colour: orange, edge: right }
      - { colour: yellow, edge: left }
      - { colour: grey, edge: left }

  - number: 13
    kind: person
    title: Madame Kollar, the bridegroom's mother
    text: >
      “You are the postman. Is it a good pension? Hm.


      “I had hoped for a girl who could manage. On Thursday morning she had thirty crowns; she showed them to everybody.
      On Friday, in the cathedral, she borrowed from me for the plate. Thirty crowns, on a boat, and not a ribbon to
      show for it! Now she has sent me opera glasses. We have no opera.


      “And my younger son has been getting letters from Fünfkirchen, in long envelopes. I have told him that I shall not
      pay again.


      “One son marries mustard and the other owes for a horse. You have no children? Then it is a good pension.”
    symbols: [milestone]
    strips:
      - { colour: black, edge: top }

  - number: 14
    kind: person
    title: Canon Benedek
    text: >
      “Parcels, my son? Ah. You have come to it very directly.


      “Yes, there was one upon my pillow. No, I am not smoking just now. Good Fräulein Walburga has asked me twice
      whether I have a sweet tooth, and I cannot think why.


      “Tell me, as a professional man. Suppose that a thing is delivered to the wrong person. Must he declare it? Even
      on a day when two families... And if he thought that the sender might still come to him, of his own accord? No, it
      is merely a case that we were set at the seminary.


      “I slept excellently. This bag? My vestments. I like to have them by me. I am a tomb, my son. A roomy one, but a
      tomb.”
    leads: [10]
    symbols: [milestone]
    strips:
      - { colour: orange, edge: top }

  - number: 15
    kind: person
    title: Old Jakab
    text: >
      He is looking at the country, and pricing it by the sack.


      “Maize. Poor.


      “Good people, these. Talk a lot. I said thank you.


      “Present? Yes. White box, on my pillow. Cigars. Never had a whole boxful. Sat up in bed and smoked till it got
      light, one off the other. Best night I've had since the flood.


      “Strap? What would I want with a strap? I've got braces.


      “The vineyard? It's a hill. I can't get up it, and they can. Gave it out at the pudding. Five words. The fat one's
      been calling me Uncle ever since. Brought me a cushion.”
    symbols: [milestone]
    strips:
      - { colour: red, edge: right }
      - { colour: white, edge: bottom }
      - { colour: violet, edge: top }
      - { colour: pink, edge: left }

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


      Fritzi has seen you with him, and turns her chair round.
    removes: [17]
    symbols: [milestone]
    strips:
      - { colour: black, edge: left }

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


      The Lieutenant has seen you with her, and cuts you dead.
    removes: [16]
    symbols: [milestone]
    strips:
      - { colour: red, edge: top }

  - number: 18
    kind: person
    title: Dr Fenyves
    text: >
      “You have a liver, sir. Don't be alarmed, so has everybody aboard.


      “It is a floating ward. The Canon I nearly lost at the picnic. No more tobacco, I said, and that pious aunt wrote
      it down. The grandmother I looked in on at the send-off, unasked. I told her to wear her overshoes on deck, and
      she said that the left one was occupied. The mind goes, you see.


      “The bride is sound. She has her mother's wrists. So I should imagine. I was a student in Vienna once, but one met
      nobody.


      “The schoolmaster and the apothecary have both had my sleeping draught, for the good of the ship. You may catch
      one of them before it works.”
    leads: [10, 19, 20]
    symbols: [milestone]
    strips:
      - { colour: violet, edge: left }

  - number: 19
    kind: person
    title: Herr Rozmer, the schoolmaster
    text: >
      “‘Who did I get a present from?’ From whom, Herr Zoufal. And if you will consult the purser's book, you will find
      that I am not in it.”


      He moves a white box a little further under his chair, with his heel.


      “I am composing an ode for this evening. It is at present in its fortieth stanza, and they have not yet met. I
      lost an entire couplet at Friday's dinner, when Herr Poldi trod on me in leaving the room. He went towards the
      stairs, feeling in his waistcoat, and saying ‘Just in time.’ It is not even a sentence.


      “What rhymes with ‘treasure’? I have used ‘pleasure’ nine times. No, I merely...” He is asleep. So, by now, is the
      apothecary.
    removes: [20]
    symbols: [milestone]
    strips:
      - { colour: black, edge: top }

  - number: 20
    kind: person
    title: Herr Szalay, the apothecary
    text: >
      He receives you in his hat.


      “A present? I had none. None whatever. Is it in the book? Then the book is mistaken, and I'd be obliged if you
      didn't go about asking.


      “I notice things. One does, behind a counter. I say nothing, but that student asked me on Thursday what one gets
      on gold in Budapest, by the ounce. I say nothing, but at Pressburg I was buying a sponge, and who should go by
      towards the post office but the bride's father, in a cab? And then a young person in a veil, running. And then our
      own doctor, keeping close to the wall. I shouldn't dream of...”


      He is asleep. So, by now, is the schoolmaster.
    removes: [19]
    symbols: [milestone]
    strips:
      - { colour: black, edge: top }

  - number: 21
    kind: person
    title: Herr Dobrovits, the vet
    text: >
      “The tombola? Yes, I ran it. It's like dipping sheep: get them all in, shut the gate, and nobody out until the
      last one's done. No latecomers, and no sending a friend. You sat there from the start, or you lost your
      prize. My spaniel could follow it, but I had to explain it twice to Herr Poldi.


      “I had him and the two Vienna aunts in the front pen for the whole hour, and a lot of shy ones at the back, by the
      curtain. We were a good few short. The bride's number came up for the canary, and she wasn't there, so I drew
      again, and it was the doctor's, and he wasn't either. It went to a child in the end. The list is still on the
      piano.”
    leads: [35]
    symbols: [milestone]
    strips:
      - { colour: blue, edge: left }

  - number: 22
    kind: person
    title: Aunt Piroska
    text: >
      “Friday's dinner? Oh, my dear, have an almond and I'll tell you. There was the clear soup, and nothing happened.
      There was the pike, and the Captain spoke. There was the saddle of venison. And then, just as the chestnut pudding
      came in, up gets Uncle Jakab, who hasn't made a speech since the old Empress died, and says, ‘They can have the
      vineyard,’ and sits down!


      “Well! I dropped a spoon. Herr Poldi shot out of the room like a cork, and was gone five minutes, and came back
      looking so pleased with himself. And then there was champagne, and then the cheese, and by the cheese we could see
      the lights of Budapest.”
    symbols: [milestone, almond]
    strips:
      - { colour: brown, edge: left }

  - number: 23
    kind: person
    title: Stipe, at the gangway
    text: >
      “So many off, so many on. That's the job. I tie a knot for each and I say the name.


      “Pressburg, ten off. Student. Lieutenant. Schoolmaster. Bridegroom's mother. Apothecary. Governess. Bride's
      father. Bride and bridegroom. Doctor. Ten on, and no two together. Nobody else, no crew, and nobody gave me
      anything to post.


      “Komorn, all off but the old lady. All on. Gran, twenty off, twenty on, in dribs and drabs. Visegrád, all but the
      old lady and her girl. Waitzen, the same, less the holy aunt.


      “Budapest, one box off, to a porter. Then one student off, running. No student on. So I've a knot left over, and I
      can't put the string away. It's been on my mind all day.”
    leads: [29]
    symbols: [milestone]
    strips:
      - { colour: red, edge: top }

  - number: 24
    kind: person
    title: Ferko, the cabin boy
    text: >
      “Nine boxes, nine pillows, just as labelled, and I missed the rockets.


      “Thursday dinner? I took Zenzi's tray in to No. 1 before the old lady had got to the end of the passage, and I
      stopped till we heard her stick coming back. We played sixty-six on top of that leather hatbox. Nobody came. I'm
      owed four million crowns.


      “The priest gave me a whole crown this morning, to say if anybody had been asking after anything lost. So that's
      you. Do I get one from you too? Then look, mister. I've got the bride's wastepaper for the furnace, and the
      doctor's overcoat to take back brushed. They're not luggage. I could put one down for a minute, while I run with
      the other.”
    leads: [25, 26]
    symbols: [milestone]
    strips:
      - { colour: orange, edge: left }

  - number: 25
    kind: object
    title: The bride's wastepaper
    text: >
      Curl papers, mostly, and eleven attempts at the signature “Josefine Kollar”.


      Underneath is half a street plan of Pressburg, torn out of a guidebook. A pencil line starts at the railway
      viaduct, goes down the street that has the post office in it, and runs off the torn edge. Beside it is written,
      “20 min. if I run.”


      There is also a list, with everything ticked but the last. “Stockings. Thank Aunt W. THURSDAY!!! Hide it till Sat.
      Not a word to Papa. Practise looking surprised.”


      Ferko comes back without the overcoat, and holds out his hand.
    removes: [26]
    symbols: [milestone]
    strips:
      - { colour: yellow, edge: right }

  - number: 26
    kind: object
    title: The doctor's overcoat
    text: >
      You have always held that a coat is a kind of envelope. This one contains a stethoscope, a Pressburg tram ticket,
      and a flat packet of tissue paper, gone brown along the folds.


      In the tissue is one lady's glove, never worn. With it are fourteen bills from a shop in the Graben, each for one
      pair, on fourteen days running in the spring of 1884. At the foot of each is written “Served by Frl. Ludmilla.”


      The last has a newspaper cutting pinned to it, announcing the engagement of Herr Alois Haberzettl.


      Ferko comes back from the furnace, and holds out his hand.
    removes: [25]
    symbols: [milestone]
    strips:
      - { colour: grey, edge: bottom }

  - number: 27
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
      - { colour: black, edge: right }

  - number: 28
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
    leads: [32, 33]
    symbols: [milestone]
    strips:
      - { colour: black, edge: top }

  - number: 29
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
      - { colour: red, edge: top }

  - number: 30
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

  - number: 31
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

  - number: 32
    kind: person
    title: Follow Herr Alois to the stern
    text: >
      Behind the lifeboat he unfolds his paper, and holds it out at arm's length, with his head on one side. By becoming
      interested in a rope you are able to see it.


      He has written LUDMILLA five times, in five styles of lettering, and put a ring round the third. Underneath is a
      sum: “8 letters at 2 crowns. Extra for haste.”


      “There, my dear,” he says to the river. “And not before time.” He blows his nose. When you look round, the Canon
      is no longer on deck.
    removes: [33]
    symbols: [milestone]
    strips:
      - { colour: pink, edge: bottom }

  - number: 33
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
    removes: [32]
    symbols: [milestone]
    strips:
      - { colour: orange, edge: bottom }

  - number: 34
    kind: object
    title: One of Grandmama's notes
    text: >
      Aunt Walburga has kept hers in her missal, and has shown it to nobody until now. It is a square of thick grey
      paper, folded small, and smelling of camphor.


      “I do not expect to survive this boat. In that event the key of the Goose is in the toe of my left overshoe. The
      wedding is to proceed. There is no need to tell the others that I have confided in you.”


      Grandmama says that all four were the same, since it saved thought. She had hoped that each would feel singled
      out.
    leads: [10]
    symbols: [milestone]
    strips:
      - { colour: violet, edge: right }

  - number: 35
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

  - number: 36
    kind: place
    title: The landing at Paks
    text: >
      A pontoon, six geese of the ordinary kind, and a young man in a ruined collar, asleep on a milk churn. Cousin
      Gustl has come on by the night goods train. Stipe unties a knot.


      The postmaster has a reply to the inquiry that you sent to Pressburg before sailing. Below, luncheon is over at
      last, so that the waiter and the galley can be approached, and the purser would like a word.


      Thursday's luncheon begins to interest you. A photograph was taken, and the print has come aboard, but it is about
      to be sealed into the presentation album. The governess saw everything too, but she is about to take the children
      ashore for good. You can catch one or the other.
    leads: [37, 40, 42, 43, 44, 45, 48, 52]
    symbols: [bell]

  - number: 37
    kind: person
    title: Cousin Gustl
    text: >
      “Absconded? Me? I popped my christening mug, old thing, to buy Pepi a fish slice, and the boat left while I was
      celebrating.


      “But I did a noble deed first. My sister's had a row with her hussar, and I happen to know what she means by
      ‘writing paper’. Used, old thing. Both sides. He'd have gone straight over the rail. So, just as we were tying up
      at Budapest, after the porter had been, I nipped along to the shelf and had a look in the book for something that
      a fellow could smoke. Two labels, two granny knots. And the other thing goes to the one man aboard who isn't
      allowed to tell.


      “I do have these flashes. Is there any breakfast?”
    leads: [38, 41]
    symbols: [bell]
    strips:
      - { colour: yellow, edge: bottom }
      - { colour: green, edge: top }

  - number: 38
    kind: person
    title: The Lieutenant, at the rail
    text: >
      He is standing very upright, and his tunic is square in front.


      “I have nothing to say about parcels, sir. A lady made me a promise at Komorn, and she is a woman of her word. It
      is one of the things that I praised in her, in the ninth of forty-one letters.


      “Gustl has been trying to tell me something. I have declined to hear it. He is a kind fool, and I do not wish to
      be cheered up.


      “I understand that at Baja the river is nine metres deep. I merely take an interest. This? It is a box. Yes, I
      suppose that you have seen a good many. You may hold it for a moment, if your hands are clean.”
    draws: [39]
    symbols: [bell]

  - number: 39
    kind: object
    title: The Lieutenant's box
    text: >
      White board and green ribbon, rather warm. The label says No. 8, and is fastened with a granny knot. The ribbon is
      as flat and tight as when it stood on the shelf.


      You have not lost your touch. You hold it to your ear, and tilt it gently from corner to corner, as you did for
      thirty-one years. Something shifts in the wood wool, all in one piece, with a very small clink.


      You ask whether you might keep it for five minutes. The Lieutenant takes it back, and lays his other hand on his
      sword.
    symbols: [bell]
    strips:
      - { colour: green, edge: bottom }

  - number: 40
    kind: place
    title: The galley
    text: >
      “Out! No, stay, look at that slate, and tell me if it's a wedding or a hospital!”


      NO FISH: Aunt Piroska, the Canon, Madame Kollar, Fräulein Fritzi. NO CUCUMBER: Herr Alois, the bride, Dr Fenyves.
      NO ONION: the Lieutenant, the apothecary. NO PAPRIKA: the rest of Vienna. Fräulein Walburga, a boiled egg, not
      enjoyable. Herr Poldi, anything included.


      “That's all of them, and it's been the same since we sailed, and not one will be tempted. On a river, and no fish!
      I cooked for an archduke. He ate what came. Once he ate the frill off a cutlet, and sent down his compliments. Get
      off my clean floor.”
    symbols: [bell]
    strips:
      - { colour: white, edge: left }

  - number: 41
    kind: person
    title: The Canon, again
    text: >
      “Young Gustl has been to see me, and I am released. I have seldom been so glad to stop being a tomb.


      “Forty-one letters to Fräulein Fritzi, signed ‘your own Kollar’, in a box that the book said was from Andor! I
      supposed that the bridegroom was confessing to the bridesmaid. I had forgotten that I have two nephews. I read
      only enough to be sure of the facts, and then, I am afraid, the rest. He cannot spell ‘eternal’, but there is a
      passage about a tram that I would not have been ashamed to preach.


      “Anything else in the box? Nothing whatever. See, here is the bag. Why, my son, you look as though you had been
      counting on me.”
    symbols: [bell]
    strips:
      - { colour: yellow, edge: top }

  - number: 42
    kind: person
    title: Kilian, the waiter
    text: >
      “Faces, sir, no. Forty years I have looked at plates.


      “The Hainburg luncheon. The maid put four grey notes under four soup plates, going by the name cards. Three were
      found by the proper parties: the Sigher, the Second Helping, and Grace Before Each Course. The fourth card said
      Herr Alois. That place took the soup, waved away the trout, and finished the veal and cucumber. One sitter, soup
      to coffee. A hand took the note, and there was a pause, and it was not put back.


      “Was it not the gentleman? I couldn't say, sir. Some of the ladies notice faces. There are two just going down to
      dress, and you might catch one.”
    leads: [47, 50, 51]
    symbols: [bell]
    strips:
      - { colour: white, edge: right }

  - number: 43
    kind: object
    title: The photograph of the luncheon
    text: >
      You get a look while the paste is being stirred. It was taken as the soup was served. The awning has left half the
      deck in full sun, and the company has rearranged itself with no regard for the name cards.


      The head of the first table is hidden by a ventilator. But there is no doubt about Herr Alois. He is at the far
      end of the deck, at the children's table, with his knees up to his chin and a napkin folded into a rabbit. On the
      back the photographer has written, “Could not get the host to his place at any time.”


      The governess's cab is already driving off.
    leads: [46]
    removes: [44]
    symbols: [bell]
    strips:
      - { colour: black, edge: top }

  - number: 44
    kind: person
    title: Miss Thring, the governess
    text: >
      “I can give you one minute. Ottokar, we do not lick the rail.


      “At Thursday's luncheon Herr Alois sat with us. He came before the soup, saying that there was somebody in his
      chair and he hadn't liked to look who, and he stayed until the tables were cleared. He made a rabbit out of a
      napkin. He did not go near his own place, and nobody brought him any note. I should have confiscated it.


      “In England the host sits where he is put, but I have ceased to expect it. Good afternoon. Ottokar!”


      By the time that you are back on deck, the album has been sealed.
    leads: [46]
    removes: [43]
    symbols: [bell]
    strips:
      - { colour: black, edge: top }

  - number: 45
    kind: object
    title: The reply from Pressburg
    text: >
      Your old pupil Hlavacek is now deputy postmaster there, and has not forgotten who taught him string.


      HONOURED CHIEF. WELLWISHER WIRE WAS COMPOSED AT OUR COUNTER THURSDAY AFTERNOON BY SENDER IN PERSON, OFF YOUR
      STEAMER, ALONE. CLERK IS NEW AND DID NOT LOOK UP. FIRST DRAFT FOUND IN BASKET, IN CAPITALS, BEGINS QUOTE I HAVE
      ONLY TODAY FOUND OUT ABOUT THE KEY, FROM A NOTE UNDER MY PLATE, SO IT MUST BE DONE IN A HURRY UNQUOTE. THIS STRUCK
      OUT TO SAVE TWENTY-THREE WORDS. HAVE SPOKEN TO CLERK ABOUT LOOKING UP. WE STILL USE YOUR MEMORANDUM. IT KEEPS THE
      WINDOW OPEN. HLAVACEK.
    symbols: [bell]
    strips:
      - { colour: red, edge: top }

  - number: 46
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

  - number: 47
    kind: person
    title: Pepi, again
    text: >
      “Oh, Godpapa, don't look at me like that, it's how you look at string. I only ran off to Mama's grave. I spent all
      my money on roses, and took a bit of ivy to wear tonight. And Papa was there, so I hid behind an angel, and behind
      the next angel was Dr Fenyves, crying. We neither of us felt like a tombola.


      “Has anybody on their side heard of the Goose? Well, only in June, when I went to stay. We were stoning cherries,
      and it just came out, the wing and the gloves and everything, and I howled. It went no further than the kitchen.
      Andor patted me. Tibor offered to shoot somebody. Aunt Piroska made dumplings. His mother said that I was dripping
      on the fruit.”
    symbols: [bell]
    strips:
      - { colour: red, edge: top }

  - number: 48
    kind: person
    title: The purser, again
    text: >
      “I wish to amend the words ‘No irregularities’. I have not been able to eat.


      “I tie every label with a knot of my own, the Wondra double hitch. Last night, as the boxes left the shelf, I
      observed that some had been retied by amateurs, and I suppressed it. I now state as follows. Firstly, the labels
      affected were four: Budapest, No. 2, No. 8 and No. 9. Secondly, the other six were as I left them. Thirdly, no
      ribbon had been disturbed, so that no box was opened.


      “Fourthly, string remembers. By the kinks, Budapest had been off twice and No. 2 twice, and the others once each.
      One of the amateurs had mustard on his cuff. I have drafted my resignation.”
    leads: [49]
    symbols: [bell]
    strips:
      - { colour: red, edge: top }

  - number: 49
    kind: person
    title: Uncle Poldi, again
    text: >
      “Mustard? It might be anybody's. Oh, very well.


      “A man's giving the children a vineyard, Kajetan! And there's my sister's snoring strap on the shelf, waiting to
      insult him. He might have taken it all back. What would you have done? I ran. Sixteen stone, and I ran. The book
      said that there was marzipan going to some fellow in Budapest, nobody we know. Off with his label, off with No.
      9's, cross hands, tie 'em on again. Cost: nothing.


      “And it worked, didn't it? The old boy told me himself that he'd never had such a present. Best stroke of business
      I ever did. You needn't tell Sidonie.”
    symbols: [bell]
    strips:
      - { colour: red, edge: right }
      - { colour: brown, edge: right }
      - { colour: violet, edge: bottom }
      - { colour: brown, edge: top }

  - number: 50
    kind: person
    title: Madame Kollar, again
    text: >
      “Again? They cannot have worked you very hard.


      “Who sat where on Thursday? I do not read cards to find out where I am wanted. Where did you sit? You see, you do
      not know either. At Pressburg I priced flannel, and it is cheaper at home. The tombola I did not attend. I do not
      gamble.


      “My younger son has a square lump in his tunic and thinks that I have not noticed. I had a mother-in-law myself,
      Herr Zoufal, and for nineteen years she called me ‘the person from Baja’, so I know what is due to one, and I
      intend to have it.


      “That is a bad button; give it here. No, you cannot see my sister. She is being laced.”
    removes: [51]
    symbols: [bell]
    strips:
      - { colour: red, edge: top }

  - number: 51
    kind: person
    title: Aunt Piroska, again
    text: >
      “Thursday's luncheon, now, that was the cold cherry soup, and the trout, which I never touch, and the veal with
      cucumber. Where? Oh, my dear, I was in three different chairs, it was like a cotillion. I ended up somewhere very
      grand, with arms.


      “I meant to go ashore at Pressburg for the poppy-seed horns, but I shut my eyes for a moment after the veal, and
      it was the tombola.


      “That poor little Pepi. One would do anything for her, wouldn't one? My sister says that it's no use being sorry
      for people, but then her own mother-in-law left her out of the family Bible, and she has never mentioned it more
      than once a week. No, you can't go in to her now, she's in her stays.”
    removes: [50]
    symbols: [bell]
    strips:
      - { colour: red, edge: top }

  - number: 52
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
      - { colour: black, edge: left }

  - number: 53
    kind: place
    title: The landing at Baja
    text: >
      You are four steps from the Lieutenant when he takes the box from his tunic, salutes it, and drops it over the
      rail. It floats for a moment, tilts, and goes down unopened in nine metres of Danube. Cousin Fritzi screams, and
      throws her arms round his neck. At least somebody is happy.


      You take off your hat. There will have to be a report, and you had better have everybody's statement for it.


      Up the gangway come the Kollars' old nurse, with a basket, and a small man in a fury, whom you steer into the
      purser's office. Below, the cellarman is counting bottles, and the night stewardess is getting up. It is two hours
      to Mohács.
    leads: [54, 56, 57, 60, 61, 62]

  - number: 54
    kind: person
    title: Herr Perlmutter, the goldsmith
    text: >
      “Are you Wellwisher? No? Is anybody? Do I look like a man who has time for riddles?


      “I sit up. I sharpen my gravers. I send away a countess. At ten at night comes a porter with a white box, my name
      on the label, and what is on top? A slip of squared paper. ‘Dear Uncle, at three a day these will last 8.33 days.’
      Am I his uncle? Did I ask?


      “So I think, Perlmutter, you have been made a fool of, at least get the good of it. One, in bed, for my nerves.
      And do you know what a new eiderdown costs?


      “The rest I have left with the fire brigade. I want it written down that I never saw a goose.”
    strips:
      - { colour: grey, edge: right }

  - number: 55
    kind: object
    title: The deed of gift
    text: >
      Two sheets of stamped paper, smelling of flour. Jakab Kollar, miller, being of sound mind and bad knees, gives to
      his great-nephew and to the said great-nephew's wife the vineyard called the Hump, of forty acres, with its press,
      its hut and its wasps.


      “Read aloud to the donor and the witness, and signed before me, Imre Sas, notary, at my office in Gran, on Friday
      the 11th of September, at half past nine in the morning.”


      Old Jakab has made a thing like a gate. The witness has signed with a flourish that takes up a third of the page:
      Leopold Haberzettl, called Poldi, mustard manufacturer. In the margin somebody has multiplied forty by 2,250.
    strips:
      - { colour: brown, edge: bottom }

  - number: 56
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

  - number: 57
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
    leads: [58, 59, 63]
    strips:
      - { colour: blue, edge: top }

  - number: 58
    kind: place
    title: Cabin No. 9
    text: >
      You look in nobody's luggage. You merely hold the towels.


      The bed has hardly been lain on. In the basin are the clippings of a beard. A white box stands open, with nothing
      in it but a few white grains among the wood wool. Its label has been stuck in the frame of the looking-glass, back
      outwards, where the purser would never have copied it:


      “To the gentleman in No. 9, from the widow in No. 11, who has lain awake all night on his account and can bear it
      no longer. You will know what this is for.”


      It has been handled until it is as soft as cloth. On the blotter somebody has written “At my age!” and, further
      down, “Why not?”
    strips:
      - { colour: green, edge: bottom }

  - number: 59
    kind: person
    title: Aunt Sidonie, again
    text: >
      “Cigars? Next door? I can smell a cigar through a brick wall in another street. Nobody has struck a match in No.
      9. He walked up and down all night, and sighed. I put it down to the buckles; there are three, nickel, and
      Krumpholz used to clink like a cab horse.


      “And I have never been so treated as today. At the picnic I had four of those Mohács gentlemen round my rug. I
      never catch their names, but one was the first person to ask about my back since 1902. This morning I said good
      day to him, and he went the colour of a beetroot and walked into a ventilator. Not a word! I am not used to being
      missed out. I find that I dislike it.”
    strips:
      - { colour: pink, edge: right }

  - number: 60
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
      - { colour: yellow, edge: top }
      - { colour: green, edge: top }

  - number: 61
    kind: person
    title: The Captain, again
    text: >
      “Drag the river? With pleasure, signore. It is only two thousand kilometres, and I have a boathook.


      “I command a madhouse. The schoolmaster carries an ode about in a white box. The apothecary's hat has blown off,
      and he is green with hair restorer. Three times somebody has whistled up my speaking-tube to ask when the sun
      sets, and will not give his name. And now the cook resigns, because a paper has come under his door: one small
      round loaf, for No. 9, not to be late. A miller, he says, to tell him how to bake!


      “Also my razor has been borrowed. At sea a man who behaved so would be lashed to something until it passed.”
    strips:
      - { colour: yellow, edge: bottom }

  - number: 62
    kind: person
    title: Old Jakab, again
    text: >
      “Where do I sleep? Who's been talking?


      “Sixty years over a mill-race. Can't drop off without a wheel by my head. So Thursday, after the dancing, I
      knocked where the wheel was, and said, yours for mine. Straight swap, door for door, and there we've both stopped.
      Decent fellow. Gave my word I'd not say who, in case the host took it ill of him.


      “The vineyard? Signed before ever I gave it out. Lawyer wanted a witness, so I put my head out and took the first
      one off the boat that wasn't going to church. Made him swear to look surprised.


      “Here. You read it. I only know what it says.”
    draws: [55]
    strips:
      - { colour: blue, edge: top }

  - number: 63
    kind: person
    title: Dr Fenyves, again
    text: >
      “Old Jakab? He never knocked at any door of mine, and I have changed nothing with him. I should want it boiled
      first.


      “The plan? Herr Alois means well, but I have nerves, sir. I took one look at that paddle-wheel, before we had left
      Vienna, and made an exchange with a man who would sleep through the Last Trump, and very likely drown it. I have
      not moved since.


      “Not that I have gained by it. I have the apothecary on one side, who rubs something into his head all night, and
      on the other the bridegroom, doing sums. I have had no present, and no sleep. Show me your tongue.”
    strips:
      - { colour: blue, edge: bottom }

connections:
  - cards: [4, 5]
    conclusion: The box on the purser's counter never held marzipan. The Goose was in it, and so she was out of her case by midnight on Thursday.
  - cards: [6, 35]
    conclusion: There is only one way to come honestly by a plaster composer on this boat.
  - cards: [6, 21]
    conclusion: If Zenzi has anything that was given out under those rules, nobody can have fetched it for her.
  - cards: [6, 31]
    conclusion: Zenzi does stir, given a reason. But the polkas were nobody's opportunity, for Grandmama was behind a bolt.
  - cards: [10, 15]
    conclusion: By Aunt Walburga's arrangement there should not have been a cigar on any pillow. Hers was not the only kindness done on Friday.
  - cards: [8, 15]
    conclusion: Aunt Sidonie is giving the credit to a strap that Old Jakab has never seen. It went to somebody else.
  - cards: [12, 24]
    conclusion: The Canon believes that something will be missed, and that Andor is to blame. All that he has had from Andor is a box.
  - cards: [14, 30]
    conclusion: There are no vestments in the black bag, and it was not a case set at the seminary.
  - cards: [14, 33]
    conclusion: The Canon's imaginary parcel is a real one, and Grandmama would have views on it.
  - cards: [7, 32]
    conclusion: Nobody pays by the letter for air. Herr Alois has given somebody an order, and has not told his mother.
  - cards: [18, 34]
    conclusion: The old lady's mind is not going. She said more to the doctor than she meant to.
  - cards: [12, 25]
    conclusion: A man who is underneath a viaduct cannot see whether he has an audience.
  - cards: [3, 26]
    conclusion: There is somebody outside the family who would care which name is missing.
  - cards: [32, 46]
    conclusion: The eight letters are for stone, and not for gold.
  - cards: [37, 41]
    conclusion: Gustl's exchange worked, so it must have worked in both directions.
  - cards: [37, 39]
    conclusion: These are Gustl's knots. But nothing that a fellow could smoke makes that noise.
  - cards: [40, 42]
    conclusion: The slate and the plates do not agree about Herr Alois. They would agree about somebody else.
  - cards: [10, 49]
    conclusion: Two people helped themselves to the same stranger's marzipan, and neither knows of the other. They cannot both have moved the same box.
  - cards: [22, 49]
    conclusion: Five minutes is time enough to get from the dining saloon to the shelf and back, even at sixteen stone.
  - cards: [15, 49]
    conclusion: Old Jakab is delighted, and Uncle Poldi takes the credit. Neither has mentioned to the other what was in the box.
  - cards: [12, 54]
    conclusion: Only one man aboard would give his uncle a present to two places of decimals.
  - cards: [49, 55]
    conclusion: Uncle Poldi told you why he ran. He never told you when.
  - cards: [49, 56]
    conclusion: Uncle Poldi ran twice on Friday, and only once came back with string on him.
  - cards: [15, 59]
    conclusion: Either Old Jakab did not smoke, or Aunt Sidonie has no nose, or they are not talking about the same wall.
  - cards: [57, 63]
    conclusion: By the time that Old Jakab went looking for a wheel, the plan was already out of date.
  - cards: [62, 63]
    conclusion: Somebody has moved house twice on this voyage.
  - cards: [60, 61]
    conclusion: The cook is wrong to take it personally.
  - cards: [58, 60]
    conclusion: The label was written in Vienna's language, and has been read in another.

solution: >
  Madame Kollar had known since June that a bride's name was missing from the Goose, and she knew what it is to be left
  off things. At Thursday's luncheon she took the shadiest chair, which was Herr Alois's, and found under the plate a
  note telling her where the key was. At Pressburg she wired to a goldsmith. She pushed a tombola ticket under Zenzi's
  door, and while Zenzi sat waiting for Beethoven she took the Goose, boxed her as marzipan, and left her for the purser.
  Nobody has told her that anything is wrong. The three who behaved so guiltily at Pressburg were all in the cemetery,
  hiding from one another.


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
