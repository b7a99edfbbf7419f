# When are two names the same? Coreference, filler merging and entity linking all ask these rules.
# Case, accents and punctuation never count. In examples, `A = B` says that two full names are one entity's,
# `short < full` that within a document the first may stand for the second, and `!` denies either.
lexicons:
  name_honorifics: [Mr, Mrs, Ms, Miss, Mx, Dr, Doctor, Prof, Professor, Sir, Dame, Rev, Reverend, Hon, Fr,
    Sen, Senator, Rep, Gov, Governor, President, Gen, Lt, Col, Maj, Capt, Sgt, Adm, Cmdr, Mme, Mlle, Madame,
    Monsieur, Herr, Frau, Señor, Señora, Sra, Doña, Pope]
  name_male: [Mr, Sir, Fr, Monsieur, Herr, Señor]
  name_female: [Mrs, Ms, Miss, Dame, Mme, Mlle, Madame, Frau, Señora, Sra, Doña]
  name_qualifications: [PhD, Ph.D., MD, M.D., Esq, MBA, CPA, OBE, MBE, CBE, QC, MP]
  name_generations: [$name_suffix, Junior, Senior, VI, VII, VIII, IX, XI, XII, XIII, XIV, XV, XVI, XVII, XVIII, XXIII]
  name_particles: [al, el, bin, ibn, bint, abu, da, das, de, del, della, den, der, di, do, dos, du, la, las, le, los,
    st, ten, ter, van, von, zu]
  # Words that an acronym may skip and that no short form begins or ends with.
  name_joiners: [of, the, and, for, in, on, at, to, against, a, de, del, la, las, los, el, y, e, para, por, du, des, et, fur]
  # Legal forms that stand before the name.
  name_legal_prefixes: [OAO, OOO, ZAO, PAO, AO, TOO, TOV, JSC, OJSC, CJSC, PJSC, LLC, SARL, SRL]
  name_nations: [US, USA, UK, America, Britain, EU, UN]
  # Words that name no organisation by themselves.
  name_generic: [$organisations/head_words, $organisations/legal_suffixes,
    new, national, international, federal,
    general, united, first, royal, state, central, global, world, north, south, east, west, northern, southern,
    eastern, western, great, saint, san, public, people's, city, county]

aliases:
  - id: alias-honorific
    types: PER
    drop_first: $name_honorifics
    drop_last: $name_qualifications
    examples:
      - Dr. Ann Lee = Ann Lee, Ph.D.
      - José Núñez = JOSE NUNEZ
      - Lee, Ann = Ann Lee
      - John Smith != Mary Smith
      - John Smith Jr. = John Smith, Junior
      - John Smith Jr. != John Smith Sr.

  - id: alias-generation
    types: PER
    spell_out: {jr: [junior, jnr], sr: [senior, snr]}
    examples: [Tom Reed Jnr = Tom Reed Jr., Tom Reed != Tom Reed Jr., Tom Reed < Tom Reed Jr.]

  - id: alias-spacing
    compare: spacing
    examples: [Park Ji-won = Park Jiwon, Tina De Luca = Tina DeLuca]

  - id: alias-nickname
    types: PER
    compare: nicknames
    examples:
      - Bill Hart = William Hart
      - Robert "Skip" Hart = Skip Hart
      - Bill Hart != Robert Hart
      - Erin Hart != Aaron Hart
      - Albert Hart != Alfred Hart

  - id: alias-initials
    types: PER
    compare: initials
    examples: [J. Hart = Jane Hart, JK Hart = Jane Kay Hart, M. Hart != Jane Hart]

  - id: alias-middle-name
    types: PER
    compare: middle-names
    examples:
      - Jane Hart = Jane Kay Hart
      - Jane K. Hart = Jane Kay Hart
      - Kay Hart = J. Kay Hart
      - George W. Hart != George H. W. Hart

  - id: alias-surname
    types: PER
    compare: surname
    examples:
      - Ms. Hart < Jane Hart
      - Mrs. Hart !< John Hart
      - al-Amin < Omar Amin
      - van Dam < Piet van Dam
      - Ortega Ruiz < Luis Ortega Ruiz
      - Luis Ortega < Luis Ortega Ruiz
      - Mary Hart !< Jane Hart
      - Hart Sr. !< Tom Hart Jr.

  - id: alias-given-name
    types: PER
    compare: given-name
    examples: [Jane < Jane Hart, Bill < William Hart, Mary !< Jane Hart]

  - id: alias-article
    types: [ORG, GPE]
    drop_first: the
    examples: [The Acme Trust = Acme Trust]

  - id: alias-legal-suffix
    types: ORG
    drop_last: [$organisations/legal_suffixes, and, com]
    examples:
      - Acme Corp. = Acme Corporation
      - Acme & Co. = Acme
      - Acme.com = Acme
      - Acme Bank != Acme Steel

  - id: alias-abbreviated-word
    types: [ORG, GPE]
    spell_out:
      association: [assn, assoc]
      brothers: bros
      center: [centre, ctr]
      defense: defence
      department: dept
      fort: ft
      institute: inst
      international: intl
      laboratories: labs
      labor: labour
      manufacturing: mfg
      mount: mt
      national: natl
      organization: organisation
      saint: st
      theater: theatre
      university: univ
    examples: [St. Anne Medical Centre = Saint Anne Medical Center, Hart & Lee Bros. = Hart and Lee Brothers]

  - id: alias-known-organisation
    types: ORG
    gazetteer: organisations/known
    examples: [U.N. = United Nations]

  - id: alias-country
    types: GPE
    gazetteer: places/countries
    examples: [U.S. = United States of America, Niger != Nigeria]

  - id: alias-state
    types: GPE
    gazetteer: places/states
    other_columns: 3
    examples: [Calif. = California, Virginia != West Virginia]

  - id: alias-city
    types: GPE
    gazetteer: places/cities
    other_columns: 5
    examples: [Bombay = Mumbai, Mexico != Mexico City]

  - id: alias-demonym
    types: GPE
    gazetteer: nationalities
    name_column: 2
    other_columns: [1, 3]
    examples: [French = France]

  - id: alias-kind-of-place
    types: GPE
    drop_first: [city of, town of, village of, state of, province of]
    drop_last: [province, prefecture]
    examples: [City of Dayton = Dayton, Hunan Province = Hunan]

  - id: alias-acronym
    types: [ORG, GPE]
    compare: acronym
    examples:
      - NRWA = National Rural Water Association
      - RWA = US Rural Water Agency
      - B.O.A. = Bank of Avalon
      - ABC = Avalon Broadcasting Corp.
      - Nora != National Organic Rice Association

  - id: alias-misspelling
    compare: misspelling
    examples:
      - Mohammed Haddad = Mohamed Haddad
      - Jane Kowalczyk = Jane Kowalcyzk
      - Daniel Hart != Daniela Hart
      - Jane Hart != Jane Hurt

  - id: alias-leading-words
    types: [ORG, GPE]
    compare: leading-words
    examples:
      - Acme < Acme Bank
      - Acme < Acme Holdings Inc.
      - Acme Bank !< Acme Holdings Inc.
      - Bank !< Bank of Avalon
      - China !< China Steel

  - id: alias-trailing-words
    types: ORG
    compare: trailing-words
    examples:
      - Blue Herons < Dayton Blue Herons
      - Tolland < Royal Danish Tolland
      - Tolland < Walt Tolland Co.
      - Bank !< Dayton Bank
      - Avalon !< Bank of Avalon

  - id: alias-before-comma
    types: GPE
    compare: before-comma
    examples:
      - Dayton < Dayton, Ohio
      - Dayton, Ky. = Dayton, Kentucky
      - Dayton, Ohio != Dayton, Kentucky
      - York !< New York
      - Kansas !< Kansas City
