# What annotation knows of kin, homes and public life. Slot rules use these lists too.
lexicons:
  accused: [charged, accused, convicted, indicted, arrested, sentenced, jailed, imprisoned, tried, prosecuted, wanted,
    acquitted, arraigned, detained, booked, cited, extradited, court-martialed, impeached, fined, held, sought, executed,
    rearrested, pardoned, cleared, condemned, suspected, busted, nabbed, caught, incarcerated, picked up,
    locked up, sent down]
  spouse: [wife, husband, spouse, widow, widower, bride, consort, hubby]
  child: [son, daughter, child, kid, stepson, stepdaughter, stepchild, step-son, step-daughter, step-child, baby,
    offspring, twins, triplets, firstborn]
  home: [home, house, apartment, flat, residence, mansion, ranch, farm, estate, villa, hometown, home town, townhouse,
    condo, condominium, penthouse, duplex, cottage, bungalow, loft, compound, household, neighborhood, neighbourhood]
  legislature: [senate, house, congress, parliament, assembly, legislature, council, bundestag, knesset, duma]
  party_member: [Republican, Democrat, Democratic, Tory, Whig]
  die: [died, passed away, perished, drowned, breathed his last, breathed her last, lost his life, lost her life]
  killed: [killed, murdered, assassinated, slain, executed, hanged, beheaded, gunned down, strangled, lynched, martyred]
  parent: [father, mother, parent, dad, mom, mum, daddy, mommy, stepfather, stepmother, step-father, step-mother, stepdad,
    stepmom, stepparent]
  sibling: [brother, sister, sibling, half-brother, half-sister, half-sibling, stepbrother, stepsister,
    step-brother, step-sister]
  distant_relative: [cousin, uncle, aunt, auntie, nephew, niece, grandson, granddaughter, grandchild, grandkid,
    grandfather, grandmother, grandparent, grandpa, grandma, granny, granddad, grandad, great-uncle, great-aunt,
    great-nephew, great-niece, grandnephew, grandniece, granduncle, grandaunt, grand-nephew, grand-niece, grand-daughter,
    great-grandson, great-granddaughter, great-grandchild, great-grandfather, great-grandmother, great-grandparent,
    great-great-grandfather, great-great-grandmother, great-great-grandson, great-great-granddaughter, step-grandson,
    step-granddaughter, step-grandchild, brother-in-law, sister-in-law, son-in-law, daughter-in-law, father-in-law,
    mother-in-law, in-law, relative, descendant, ancestor, kinsman]
