"""Things to try for. They are marked on the test games, on which no attempt has trained."""

from collections.abc import Callable
from typing import NamedTuple

from snakeai.language import N_, _
from snakeai.live.workshop.attempts import Attempt
from snakeai.live.workshop.design import USUAL_PRICES, Design

FEWEST_STATES, MANY_STATES = 256, 10_000


class Challenge(NamedTuple):
    title: str
    is_met_by: Callable[[Attempt], bool]
    hints: tuple[str, str]  # a nudge, then the answer
    lesson: str  # told once it is met
    wants_food: bool = True


CHALLENGES = (
    Challenge(
        N_("Score 10"),
        lambda attempt: attempt.score.mean >= 10,
        (
            N_("It has to know where the food is, and to be paid for eating it."),
            N_("Tick Food, pay more than 0 for food and less than 0 for death, and press Train."),
        ),
        N_("Nobody told it how to play. It learned from what it was paid."),
    ),
    Challenge(
        N_("Score 40"),
        lambda attempt: attempt.score.mean >= 40,
        (
            N_("Look at the two boards. What lies right beside its head on just one of them?"),
            N_("Tick Food and Danger, and train again."),
        ),
        N_("It cannot learn to avoid what it cannot sense."),
    ),
    Challenge(
        N_("Score 200"),
        lambda attempt: attempt.score.mean >= 200,
        (
            N_(
                "It walks into dead ends. A snake that can still reach its own tail is never "
                "shut in."
            ),
            N_("Tick Food, Danger and Escape, and nothing else."),
        ),
        N_("One good sense that looks ahead is worth many that do not."),
    ),
    Challenge(
        N_("Fill the board 9 times in 10"),
        lambda attempt: attempt.wins >= 0.9 * len(attempt.notes.scores),
        (
            N_(
                "A snake that always keeps to the same one-way streets never meets itself. How "
                "could it tell one street from the next?"
            ),
            N_("Tick Food, Danger and Parity, and nothing else. This one takes longer to train."),
        ),
        N_("It invented one-way streets by itself, and won 9 games in 10 or more."),
    ),
    Challenge(
        N_("Score 200 with 256 states"),
        lambda attempt: attempt.score.mean >= 200 and attempt.design.states <= FEWEST_STATES,
        (
            N_("Does one of its senses already tell it all that another does?"),
            N_("A move that kills is never an escape. Tick only Food and Escape."),
        ),
        N_("A sense that tells it nothing new only makes more states to learn."),
    ),
    Challenge(
        N_("Make a snake that never eats"),
        lambda attempt: not any(attempt.notes.scores),
        (
            N_("Paying nothing for food is not enough: it will still eat some by accident."),
            N_("Tick Food, so that it can keep away, and pay −10 for food."),
        ),
        N_("It does not want food. It wants whatever you pay it for."),
        wants_food=False,
    ),
)


def doubt_about(design: Design) -> str:
    """For a hint: what in a design stands in the way of any high score."""
    food, death, move, closer = (design.prices[name] for name in USUAL_PRICES)
    doubts = [
        (death > 0, _("You pay it for dying, so it learns to die.")),
        (move > 0, _("You pay it for each move, so going in circles pays well.")),
        (food < 0, _("You fine it for eating, so it learns to keep away from food.")),
        (food == 0 and closer <= 0, _("Nothing pays it to go to the food.")),
        (closer < 0, _("You pay it for moving away from the food.")),
        (move <= -1, _("Each move costs so much that dying early is cheaper.")),
        (design.states > MANY_STATES, _("It has too many states to practise them all.")),
    ]
    return next((words for applies, words in doubts if applies), "")
