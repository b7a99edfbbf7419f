# What annotation needs to know of companies and their deals.
lexicons:
  # What befalls a company that someone once ran.
  changing_hands: [acquired, acquisition, bought, buyout, purchased, takeover, sold, sale, merged, merger, absorbed,
    divested, divestiture, spun]
  # After a company's name and a comma.
  description_opener: [$article, one]
  # Beside a sum or a name, these show a total or an earlier deal, which "the round" and "the deal" do not mean.
  background_word: [to date, so far, in total, total of, altogether, previously raised, previously bought,
    previously acquired, earlier raised, last year, since inception, since its]
