"""Two results of Sutton and Barto (2018), through the command that the manual gives for each."""

import itertools


def compared(snakeai, words):
    return snakeai("compare", *words.split(), "--seeds", 8, "--seed", 1, "--json").json["results"]


def test_q_learning_takes_the_edge_and_sarsa_keeps_away_and_falls_less(snakeai):
    """Example 6.6."""
    q_learning, sarsa = compared(snakeai, "--map ledge --method q-learning --method sarsa")
    assert (q_learning["usual_path"], sarsa["usual_path"]) == ("URRRRRD", "UURRRRRDD")
    assert (q_learning["path_high"], sarsa["path_low"]) == (7, 9)
    assert 0 < sarsa["fall_share_high"] < q_learning["fall_share_low"] / 2


def test_more_planning_needs_fewer_rounds(snakeai):
    """Figure 8.2."""
    results = compared(snakeai, "--map dyna --planning 0 --planning 5 --planning 50 --rounds 320")
    for less, more in itertools.pairwise(results):
        assert more["rounds_to_settle_high"] < less["rounds_to_settle_low"] / 2
        assert more["curve"][7]["mean"] < less["curve"][7]["mean"]
    assert [result["path"] for result in results] == [14, 14, 14]


def test_runs_that_never_settle_are_not_given_a_figure(snakeai):
    (result,) = compared(snakeai, "--map dyna --rounds 5")
    assert (result["runs_led"], result["rounds_to_settle"], result["path"]) == (0, None, None)
    row = snakeai("compare", "--map", "dyna", "--rounds", 5, "--seed", 1).out.splitlines()[-1]
    assert row.split()[:3] == ["q-learning", "0/5", "-"]
