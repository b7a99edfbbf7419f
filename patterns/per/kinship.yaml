# The words for relatives, shared by the five family slots.
lexicons:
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
