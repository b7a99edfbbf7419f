# The words for relatives, shared by the five family slots.
lexicons:
  spouse: [wife, husband, spouse, widow, widower, bride, consort, hubby]
  child: [son, daughter, child, kid, stepson, stepdaughter, stepchild, step-son, step-daughter, baby, offspring]
  parent: [father, mother, parent, dad, mom, mum, daddy, stepfather, stepmother, step-father, step-mother, stepdad]
  sibling: [brother, sister, sibling, twin, half-brother, half-sister, half-sibling, stepbrother, stepsister,
    step-brother, step-sister]
  distant_relative: [cousin, uncle, aunt, nephew, niece, grandson, granddaughter, grandchild, grandfather, grandmother,
    grandparent, grandpa, grandma, granny, great-uncle, great-aunt, great-nephew, great-niece, grandnephew, grandniece,
    granduncle, grand-nephew, grand-niece, grand-daughter, great-grandson, great-granddaughter, great-grandchild,
    great-grandfather, great-grandmother, great-grandparent, great-great-grandfather, great-great-grandson,
    brother-in-law, sister-in-law, son-in-law, daughter-in-law, father-in-law, mother-in-law, in-law, relative,
    descendant, ancestor, kinsman]
