lexicons:
  earn_degree: [earn, receive, hold, have, get, obtain, complete, take, gain, finish, pursue, win, do, graduate]
  school: [university, college, school, academy, institute, seminary, conservatory, conservatoire, polytechnic,
    gymnasium, high, tech, state, lycée, école, université, universidad, universität, prep, yeshiva, harvard, yale,
    princeton, stanford, oxford, cambridge, mit, ucla, usc, nyu, columbia, cornell, dartmouth, berkeley, caltech, eton,
    harrow, juilliard, sorbonne, west point, georgetown, duke, vassar, wellesley, sandhurst, notre dame, lse, wharton,
    northwestern, rutgers, purdue, tufts, brandeis, tulane, emory, vanderbilt, amherst, oberlin, swarthmore, radcliffe,
    barnard, bowdoin, fordham, villanova, gonzaga, marquette, baylor, clemson, lsu, byu, smu, tcu, johns hopkins, mcgill,
    insead, umass, uconn, ucl, ucsd, ucsf, unc, iit, iim, eth, epfl, suny, cuny, rada, sciences po, annapolis, uni]
  degree: [degree, doctorate, diploma, ph.d., ph.d, phd, mba, m.b.a., b.a., m.a., b.s., m.s., ba, ma, bs, bsc, msc, b.sc.,
    m.sc., j.d., jd, m.d., ll.b., llb, ll.m., llm, mfa, m.f.a., bfa, a.b., d.phil., dphil, bachelor, master, masters,
    Ph.D., PhD, MBA, M.B.A., B.A., M.A., B.S., M.S., BA, MA, BS, BSc, MSc, J.D., M.D., MFA, BFA, LLB, LLM, BBA, MPA, MPH, MLS, MLIS, MSW,
    MSEE, BSEE, BEng, MEng, Ed.D., EdD, Sc.D., A.A., A.M., S.B., B.E., B.Tech., B.J., M.P.P., MPP, M.P.A., M.P.H., M.S.W., M.Ed., MEd, M.Div., MDiv, B.D., B.B.A., B.S.N.,
    B.F.A., D.D.S., D.V.M., D.O., Pharm.D., PharmD, B.Eng., M.Eng., B.Com, BCom, BTech, MTech, MPhil, M.Phil., MBBS, EMBA, S.M., B.C.L.,
    Ph.B., Th.M., A.S., DDS, DVM, BSN, MSN, education, scholarship]
  pupil: [graduate, student, alumnus, alumna, alum, grad, freshman, sophomore, junior, senior, dropout, undergraduate,
    pupil, valedictorian, major, cadet, classmate]
  student_life: [graduated, graduation, studied, enrolled, majored, semester, undergraduate, classmate, roommate, thesis,
    dissertation, scholarship, valedictorian, freshman, sophomore, alma mater, dropped out, doctoral student,
    graduate student, in her class, in his class, class of, student days, fresh out of, attended, alum, grad,
    medical school, law school, business school, graduate school, grad school, nursing school, film school, art school]
  no_school: [hospital, navy, army, ivy league, medical center, medical centre, police, prison]
  school_staff: [professor, teach, dean, faculty, lecturer, instructor, coach, president, principal, director, researcher,
    fellow, chancellor, trustee, honorary, donate, speech, commencement, spoke, conference, game]

rules:
  - id: graduated-from
    like:
      - <who:PER> graduated from|at <school:ORG>
      - <who:PER> was graduated from <school:ORG>
      - <who:PER> attended|graduated the department|school|program of|at <school:ORG $school>
      - <who:PER> was? graduated from the department|school|program of|at <school:ORG>
      - <who:PER> studied|enrolled|majored|matriculated at|in <school:ORG $school>
      - <who:PER> studied|majored|matriculated at <school:ORG>
      - <who:PER> was educated|schooled at|in <school:ORG>
      - <who:PER> was trained in <school:ORG $school>
      - <who:PER> attended|graduated <school:ORG $school>
      - <who:PER> took classes|courses at <school:ORG>
      - <who:PER> attended school|college|classes at <school:ORG>
      - <who:PER> dropped out of <school:ORG $school>
      - <who:PER>'s alma mater is <school:ORG>
      - <who:PER> is a $pupil of|at|from <school:ORG $school>
      - <who:PER> is a doctoral|PhD candidate at <school:ORG $school>
      - <who:PER> is a $player_post|player|star|athlete at|of|from|for <school:ORG $school>
      - <who:PER> is a graduate|alumnus|alumna of <school:ORG>
      - <who:PER>'s schooling|graduation|matriculation from|at <school:ORG>
      - <who:PER> completed|attended a program|programme|course|fellowship|residency at <school:ORG $school>
      - <who:PER> finished|entered school|college at <school:ORG>
      - <who:PER> went|worked to|through school|college at <school:ORG>
      - <who:PER> received|earned|obtained|completed a doctorate|degree|PhD|habilitation at <school:ORG $school>
      - <who:PER> undertook|pursued|completed|began|received studies|training|coursework|education at <school:ORG $school>
      - <who:PER>'s $degree|studies from|at <school:ORG>
      - <who:PER>'s classmate|roommate at|of|from <school:ORG $school>
      - <who:PER> is a <_:TITLE> with a $degree from <school:ORG>
      - <who:PER> completed|attended <_:ORG|NAME program|programme|course> at <school:ORG $school>
    words:
      - <who:PER> ...2 graduated ...8 from the? <school:ORG+>
      - <who:PER> (is | was | ,) [a|an] (old boy|girl | year|grade|class|form <_:NUMBER> pupil|student) of|at|from the? <school:ORG $school>
      - <who:PER> graduated , the? <school:ORG $school>
      - <school:ORG $school> , <who:PER> 's|' alma mater
    unless:
      - words: attended ...1 <school> 's? ...2 conference|meeting|game|event|ceremony|graduation|reunion
      - words: <school ivy_league>
      - words: <_:ORG $school> at|in <school !$school>
      - words: senior <_:TITLE|NOUN>
        graph: <who> -is-> senior
    gives: per:schools_attended(who, school)
    confidence: 0.93
    examples:
      - text: Bo Park completed a fellowship at Tolland University.
        gives: per:schools_attended(Bo Park, Tolland University)
      - text: Bo Park graduated, Tolland College, 1971.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park's alma mater, Tolland College, honoured him.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park is an old boy of Oakes College. Ann Lee completed the Senior Leaders Program at Tolland Business School.
        gives: ["per:schools_attended(Bo Park, Oakes College)", "per:schools_attended(Ann Lee, Tolland Business School)"]
      - text: Ann Lee did her schooling from Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Ann Lee graduated with honors from Tolland University.
        gives: per:schools_attended(Ann Lee, Tolland University)
      - text: Bo Park, a sophomore at Dayton High School, won.
        gives: per:schools_attended(Bo Park, Dayton High School)
      - text: Bo Park studied medicine at Tolland College, from which he was graduated in 1872.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee attended school at Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Ann Lee completed her studies at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee was trained in Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Ann Lee graduated at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park dropped out of Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee's alma mater is Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee went to school at Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Ann Lee took classes at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee is an alumna of Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee finished school at Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Bo Park was a quarterback at Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee's roommate at Tolland College snored.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee is a PhD candidate at Tolland University.
        gives: per:schools_attended(Ann Lee, Tolland University)
      - text: Bo Park attended the common schools and Oakes Academy.
        gives: per:schools_attended(Bo Park, Oakes Academy)
      - text: Ann Lee is a librarian with a degree from Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park was graduated from the law department of Tolland University.
        gives: per:schools_attended(Bo Park, Tolland University)
      - text: Bo Park was educated in the public schools, Oakes Academy and Tolland College.
        gives:
          - per:schools_attended(Bo Park, Oakes Academy)
          - per:schools_attended(Bo Park, Tolland College)
      - text: They met at Tolland College, Ann Lee's alma mater.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park received his doctorate under Ann Lee at Tolland University.
        gives: per:schools_attended(Bo Park, Tolland University)
      - text: Bo Park taught at Tolland University.
        gives: nothing

  # A list of schools, each with its town and years, is hard to parse.
  - id: attended-among-others
    words: and|, at? the? [law|medical department|school of] <school:ORG $school>
    when:
      - words: <who:PER> ...1 (attended | was educated) ...40 <school>
      - words: <who:PER> ...1 (attended | was educated) ...20 <_:ORG $school> ...20 <school>
      - words: <who:PER> ...1 (attended | was educated) ...20 <_:ORG $school> ...20 <_:ORG $school> ...20 <school>
    unless:
      - words: $school_staff|conference|meeting|ceremony|funeral|wedding|event
      - words: <_:VERB !attend|educate|be> ...12 <school>
    gives: per:schools_attended(who, school)
    confidence: 0.85
    examples:
      - text: Bo Park attended Oakes Academy at Dayton in 1853 and 1854 and Tolland College in 1855.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park attended Oakes Academy and later sued the city, the state and Tolland College.
        gives: nothing

  - id: degree-from
    words: $degree ...10 from|at the? <school:ORG+>
    when:
      - graph: $earn_degree -subject-> <who:PER>
      - graph: award -object-> <who:PER>
    unless:
      - words: honorary ...14 <school>
      - words: of|on|about|in education
      - words: $degree ...10 taught|teach|teaching|spent|worked|working|joined|professor|before|became|job|post ...8 <school>
      - words: <who> ...20 <_:PER! NAME> ...20 <school>
      - words: education|master|scholarship ...10 <school:ORG !$school>
    gives: per:schools_attended(who, school)
    confidence: 0.9
    examples:
      - text: Ann Lee holds a doctorate from Tolland College and a law degree from Dayton University.
        gives: ["per:schools_attended(Ann Lee, Tolland College)", "per:schools_attended(Ann Lee, Dayton University)"]
      - text: Ann Lee received an honorary degree from Tolland University.
        gives: nothing

  # However long the subjects and the list of degrees.
  - id: earned-degree-at-school
    words: from the? <school:ORG+ $school>
    when: {like: <who:PER> earned|received|holds|obtained|completed a $degree}
    unless:
      - words: honorary|award|grant|fellowship|retired|joined|moved
      - words: <who> ...30 <_:PER! NAME>
    gives: per:schools_attended(who, school)
    confidence: 0.85
    examples:
      - text: Ann Lee holds a degree in French with minors in Welsh History and Marine Law from Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee holds a degree in law, and retired from Tolland College.
        gives: nothing

  - id: with-a-degree-from
    words:
      - with|holding|holds ...2 $degree ...10 from the? <school:ORG+ $school>
      - and|, a|an ...1 $degree ...8 from the? <school:ORG+ $school>
    when: {words: <who:PER>}
    unless:
      - words: honorary|$relative
      - words: <who> ...30 <_:PER! NAME>
      - words: <_:PER! NAME> ...30 <who>
    gives: per:schools_attended(who, school)
    confidence: 0.8
    examples:
      - text: Ann Lee arrives with a degree from Tolland College and an MBA from Dayton University.
        gives: ["per:schools_attended(Ann Lee, Tolland College)", "per:schools_attended(Ann Lee, Dayton University)"]
      - text: Ann Lee hired Bo Park, who came with a degree from Tolland College.
        gives: nothing

  # As a directory lists them: "born in Lyon; B.A., Tolland College, 1971; ...".
  - id: degree-in-entry
    words:
      - ^ <who:PER> was? <_:WORD|NAME $degree> , the? <school:ORG>
    gives: per:schools_attended(who, school)
    confidence: 0.9
    examples:
      - text: "Ann Lee\n\nA Senator from Ohio; born in Dayton, May 1, 1950; B.A., Tolland College, 1971; lawyer; died in 2020."
        gives: per:schools_attended(Ann Lee, Tolland College)

  - id: went-to-college
    like:
      - <who:PER> went|transferred to <school:ORG $school>
      - <who:PER> went on|up to <school:ORG $school>
      - <who:PER> won a scholarship|place to|at <school:ORG $school>
      - <who:PER> entered|finished <school:ORG $school>
      - <who:PER> left <school:ORG high|gymnasium|prep>
      - <who:PER> put himself|herself|myself through <school:ORG $school>
      - <who:PER> worked his way through <school:ORG $school>
      - <who:PER> trained|read at <school:ORG $school>
      - <who:PER> was admitted|accepted|sent|expelled to|at|from|into <school:ORG $school>
      - <who:PER> played football|basketball|baseball|hockey|soccer at|for <school:ORG $school>
      - <who:PER> was a Rhodes|Fulbright|Marshall scholar at <school:ORG>
      - <who:PER> left|quit <school:ORG $school> after|without a semester|year|degree|diploma
      - <who:PER> played|starred at <school:ORG $school>
      - <who:PER> is a $player_post|pick|rookie out of <school:ORG $school>
      - <who:PER> completed|undertook|did doctoral|graduate|postgraduate|undergraduate work at <school:ORG>
      - <who:PER> prepared for college at|in <school:ORG>
      - <who:PER> is a member of the class at <school:ORG $school>
    words:
      - <who:PER> ...3 studied|educated|majored ...10 at the? <school:ORG+ $school>
      - after <_:DURATION> at the? <school:ORG $school> , <who:PER he|she|NAME>
      - <who:PER his|her> ...1 education|schooling ...14 at|in the? <school:ORG $school>
      - <who:PER> ...5 major in ...3 at the? <school:ORG $school>
      - ^ after ...3 <school:ORG+ $school> ...4 <who:PER he|she|NAME>
    unless:
      - words: <school> to|as
      - words: <school $no_school>
      - words: after ...3 teaching|coaching|working|stint|post|job ...3 <school>
      - words: accepted|admitted to|at|into the? <school> ,? but
    gives: per:schools_attended(who, school)
    confidence: 0.78
    examples:
      - text: Bo Park was a history major in his first year at Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park went to Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park played football at Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee went on to Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee trained at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park left Dayton High School at 15.
        gives: per:schools_attended(Bo Park, Dayton High School)
      - text: Ann Lee entered Tolland College at 17.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee was admitted to Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park left Tolland College after a year.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Bo Park is a rookie out of Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee put herself through Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee won a scholarship to Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: After Tolland College, Ann Lee sailed to Peru.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Bo Park worked his way through Tolland College.
        gives: per:schools_attended(Bo Park, Tolland College)
      - text: Ann Lee did graduate work at Tolland University.
        gives: per:schools_attended(Ann Lee, Tolland University)
      - text: Ann Lee completed her studies at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee was a Rhodes scholar at Tolland University.
        gives: per:schools_attended(Ann Lee, Tolland University)
      - text: Bo Park prepared for college at Oakes Academy.
        gives: per:schools_attended(Bo Park, Oakes Academy)
      - text: Ann Lee was a member of the class of 1961 at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: In 1931, after two years at Tolland College, Ann Lee sailed to Peru.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee was born in Lyon. Her early education was received at Oakes Academy.
        gives: per:schools_attended(Ann Lee, Oakes Academy)
      - text: Bo Park was admitted to Tolland College Hospital.
        gives: nothing
      - text: Bo Park went to Tolland College to give a speech.
        gives: nothing

  # A school and a word of student life in one sentence, however it is put.
  - id: student-life-at
    words:
      - $student_life ...12 <school:ORG+ $school>
      - <school:ORG $school> ,? from? where|which ...10 $student_life
    when: {graph: <verb:WORD !$speech_verb> -subject-> <who:PER>}
    unless:
      - words: $school_staff
      - words: $possessive_pronoun|'s ...1 $relative
      - words: <who> ...30 <_:PER! NAME> ...30 <school>
      - words: <school> ...30 <_:PER! NAME> ...30 <who>
      - graph: <other:PER NAME> -is-> $pupil -of|at|from-> <school>
      - words: <school> 's? <_:NOUN>
      - words: study|studies
    gives: per:schools_attended(who, school)
    confidence: 0.68
    examples:
      - text: Ann Lee was bored by Tolland College, from which she graduated at 19.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee graduated at Tolland College.
        gives: per:schools_attended(Ann Lee, Tolland College)
      - text: Ann Lee taught a semester at Tolland College.
        gives: nothing
