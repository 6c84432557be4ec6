"""Reading questions and answers without a model: words, courtesies, and what two wordings share."""
