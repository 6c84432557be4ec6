# Model-written. Another fictional shop on the same platform: the same page templates and questions, other facts.
scope: {tenant: quillhaven, locale: en}
pages:
  quillhaven-returns:
    like: returns
    answers: {60: 45, 30: 10, $4.90: $6.20, $35: $58}
  quillhaven-refunds:
    like: refunds
    answers: {5: 3, 12: 9, returns desk: shift lead, finance team: head office}
  quillhaven-standard-delivery:
    like: standard-delivery
    answers: {$3.95: $5.60, 4: 7, $75: $110}
  quillhaven-express-delivery:
    like: express-delivery
    answers: {$11.50: $16.80, 2: 3, $300: $450}
  quillhaven-gift-wrapping:
    like: gift-wrapping
    answers: {tick the Ribbon box: select Wrap it, choose Plain packaging: clear the Present option, $2.50: $1.75, $6.80: $4.30}
  quillhaven-gift-cards:
    like: gift-cards
    answers: {$15: $20, $400: $750, 36: 48, 18: 30}
  quillhaven-invoices:
    like: invoices
    answers: {$9.50: $17, 21: 28, by email: as a text message, by registered post: with a courier}
  quillhaven-table-hire:
    like: table-hire
    answers: {$22: $31, $68: $95, $150: $200, $80: $60}
