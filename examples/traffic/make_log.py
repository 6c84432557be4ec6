"""Write a log of any length from the bundled help desk, for timing: python make_log.py REQUESTS > log.csv"""

import csv
import json
import random
import sys
from datetime import datetime, timedelta

from groundedcache.workloads.datasets import helpdesk


def main(requests: int) -> None:
    shop, rng, log = helpdesk.load(), random.Random(0), csv.writer(sys.stdout)
    pages = {page.id: page.text for page in shop.documents}
    questions = [question for question in shop.questions if not question.history]
    log.writerow(["time", "tenant", "conversation", "question", "answer", "evidence"])
    for number in range(requests):
        question = rng.choice(questions)
        evidence = json.dumps([{"source": source, "text": pages[source]} for source in question.sources])
        at = datetime(2025, 3, 1) + timedelta(seconds=number)
        # Every tenth request follows up on the one before, so the cache grows with the log.
        conversation = number - (number % 10 == 9)
        log.writerow([at, question.scope.tenant, conversation, question.text, question.gold, evidence])


if __name__ == "__main__":
    main(int(sys.argv[1]))
