# A story about one country does not say whose prime minister it means.
types:
  # A high office named alone, for which `employer` in `gives:` stands for that country.
  AT_HOME: {stock: president, kind_of: TITLE}

lexicons:
  national_office: [president, minister, chancellor, premier]

weights:
  certainty.least-country: 0.65  # its share of all the countries and nationalities that the story names
