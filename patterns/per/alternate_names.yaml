# A nickname inside a name, a name in another script and fuller forms need no rule: coreference finds them.
lexicons:
  kind_of_name: [stage, pen, real, birth, maiden, ring, screen, code, full, legal, given, original, true, married,
    professional, assumed, street, user, english, christian, muslim]
  alias: [alias, pseudonym, nickname, moniker, sobriquet, nom de guerre, nom de plume, byline, handle]
  also_known_as: [aka, a.k.a., a.k.a, a/k/a, f/k/a, n/k/a, alias, nicknamed, nickname, née, nee, né, spelled, spelt,
    also called, transliterated, formerly]
  known_how: [also, better, best, widely, popularly, commonly, simply, only, professionally, affectionately, universally,
    locally, formerly, previously, later, sometimes, often, mononymously, familiarly]
  object_pronoun: [him, her, me, himself, herself]
  work_under_name: [writes, publishes, performs, records, raps, fights, blogs, wrestles, paints]

rules:
  - id: person-known-as
    like:
      - <a:PER!> is known as <b:PER|NAME>
      - <a:PER!> changed his name to <b:PER|NAME>
      - <a:PER!> goes by <b:PER|NAME>
      - <a:PER!> is credited|billed|baptized|baptised|christened as <b:PER>
      - <a:PER!> was nicknamed|dubbed|renamed|christened <b:PER|NAME>
      - <a:PER!> $work_under_name as <b:PER>
      - <a:PER!> was born as <b:PER! NAME>
    words:
      - <a:PER!> [, | (] [who is] [$known_how] known [$known_how] as [the] <b:PER|NAME>
      - <a:PER!> , ...3 known to|in ...3 as [the] <b:PER|NAME>
      - <a:PER!> [, | (] [$known_how] $also_known_as [as] [the] <b:PER|NAME>
      - <a:PER!> ,|(|was born <b:PER>
      - <a:PER!> ( or <b:PER> )
      - <a:PER!> , or <b:PER|NAME> , as $subject_pronoun is ...2 known|called
      - ^ born <b:PER> ...12 , <a:PER!>
      - ^ [$known_how] known ...6 as <b:PER|NAME> , ["] <a:PER!>
    unless:
      - words: [<b> 's, <b:PER $object_pronoun>]
      - graph: <_:NOUN> -of-> <b>
      - words: [<b:PLACE!>, <b:ORG $organisations/head_words|$organisations/legal_suffixes>]
      - words: ["<_:NAME !PER> , ...2 known ...3 as <b>", "<a> ...9 <_:PER NAME> , ...2 known ...3 as <b>"]
      - words: [as well as <b>, known for ...6 as <b>]
      - like: <a:PER> is a $lifeless_noun
    gives: per:alternate_names(a, b)
    confidence: 0.85
    examples:
      - text: Bo Park was a French actor, born in Lyon as Robert Diaz.
        gives: per:alternate_names(Bo Park, Robert Diaz)
      - text: Ann Lee, better known as Nan Rivers, sang.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Bo Park later changed his name to Yusuf Karim.
        gives: per:alternate_names(Bo Park, Yusuf Karim)
      - text: Bo Park goes by Sparky.
        gives: per:alternate_names(Bo Park, Sparky)
      - text: Ann Lee is credited as Nan Rivers.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Bo Park was nicknamed Sparky.
        gives: per:alternate_names(Bo Park, Sparky)
      - text: Ann Lee writes as Nan Rivers.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Bo Park, known to his crew as Sparky, came.
        gives: per:alternate_names(Bo Park, Sparky)
      - text: Bo Park, a/k/a Carl Diaz, was indicted.
        gives: per:alternate_names(Bo Park, Carl Diaz)
      - text: Bo Park (born Robert Parkinson) is a singer.
        gives: per:alternate_names(Bo Park, Robert Parkinson)
      - text: Bo Park (or Carl Diaz) was a pirate.
        gives: per:alternate_names(Bo Park, Carl Diaz)
      - text: Bo Park, or Sparky, as he is known, won.
        gives: per:alternate_names(Bo Park, Sparky)
      - text: Born Hannah Leibowitz in 1931, Ann Lee began on the radio.
        gives: per:alternate_names(Ann Lee, Hannah Leibowitz)
      - text: Known on the docks as Sparky, Bo Park led the strike.
        gives: per:alternate_names(Bo Park, Sparky)
      - text: Bo Park, known as Peru's finest poet, spoke.
        gives: nothing
      - text: Bo Park was born in Lyon as Robert Parkinson.
        gives: per:alternate_names(Bo Park, Robert Parkinson)
      - text: Few voters know Ann Lee as well as Carl Diaz does.
        gives: nothing

  - id: stage-name
    words:
      - "$kind_of_name name [is | of | , | :] <b:PER|NAME>"
      - "$alias [is | of | , | :] [the] <b:PER|NAME>"
      - by|under|used|took|adopted the [<_:NATIONALITY>] name [of] <b:PER|NAME>
    when:
      - words: [<a:PER his|her|my> ...2 name|$alias, <a:PER> 's ...2 name|$alias]
      - graph: <verb:WORD> -subject|object-> <a:PER>; <verb> -under|object|as-> name|$alias
      - words: earned|won|gave|gained <a:PER> the name|$alias
      - words: ^ <a:PER his|her|my> ...8 under
      - graph: <a:PER> <-subject|object- go|know -by-> name|$alias
      - words: <a:PER> ,|( ...7 name|$alias ...2 <b>
    unless: {words: "is|, $article $alias of|for"}
    gives: per:alternate_names(a, b)
    confidence: 0.87
    examples:
      - text: Ann Lee wrote thrillers under the pen name Nan Rivers.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Bo Park, whose real name is Robert Parkinson, was arrested.
        gives: per:alternate_names(Bo Park, Robert Parkinson)
      - text: Bo Park used the alias Carl Diaz.
        gives: per:alternate_names(Bo Park, Carl Diaz)
      - text: Bo Park performs under the name Ricky Storm.
        gives: per:alternate_names(Bo Park, Ricky Storm)
      - text: Bo Park met a man by the name of Carl Diaz.
        gives: nothing

  - id: friends-call-him
    words: call|nickname|dub|name <a:PER $object_pronoun> [the] <b:PER|NAME>
    unless: [{followed_by: "'s"}, {graph: <_:NOUN> -of-> <b>}, {words: [<b:PLACE!>, the <b> of]}]
    gives: per:alternate_names(a, b)
    confidence: 0.85
    examples:
      - text: Bo Park is tall. His teammates call him "Stretch."
        gives: per:alternate_names(Bo Park, Stretch)
      - text: Bo Park is rich. Critics call him Peru's worst boss.
        gives: nothing
