"""Fit the local verifier's three weights, and show what each threshold serves of the pairs that they were fitted on.

Run `python -m groundedcache.experiments.studies.verifier_fit` with GROUNDEDCACHE_DATA set. It takes about two minutes.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from tqdm import tqdm

from groundedcache.experiments.studies.pair_sets import public_half, written
from groundedcache.gates.wording import difference
from groundedcache.language.phrasing import Phrasing
from groundedcache.models.verifiers import LocalModel, Pair, Signals


def main() -> None:
    rows, labels = [], []
    for pair in tqdm([*public_half(held_out=False), *written("fitting", "en")], disable=None):
        cached, asked = Phrasing.of(pair.question), Phrasing.of(pair.other_question)
        reaches_model = asked.gist != cached.gist and not difference(pair.other_question, pair.question)
        if reaches_model and (signals := LocalModel().signals(Pair(asked.text, cached.text))):
            rows.append(signals)
            labels.append(pair.same_answer)
    features, same = np.array(rows), np.array(labels)
    weights = minimize(lambda w: -log_expit(np.where(same, 1, -1) * (features @ w)).sum(), np.zeros(3)).x
    print(Signals(*weights.round(2).tolist()))
    print(f"{same.sum()} paraphrases and {(~same).sum()} traps reach the model.")
    for threshold in (0.8, 0.85, 0.9, 0.95):
        served = expit(features @ weights) >= threshold
        print(f"At {threshold} it serves {served[same].sum()} and {served[~same].sum()}.")


if __name__ == "__main__":
    main()
