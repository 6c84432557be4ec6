# Model-written. The British site of the shop: the same questions in English, with its own prices and periods.
scope: {tenant: fernloft, locale: en-GB}
pages:
  gb-returns:
    like: returns
    answers: {60: 90, 30: 28, $4.90: £3.60, $35: £29}
  gb-standard-delivery:
    like: standard-delivery
    answers: {$3.95: £2.80, 4: 3, $75: £50}
  gb-gift-cards:
    like: gift-cards
    answers: {$15: £10, $400: £250, 36: 24, 18: 12}
  gb-table-hire:
    like: table-hire
    answers: {$22: £17, $68: £54, $150: £120, $80: £65}
