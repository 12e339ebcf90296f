"""The topics, in the course's order. Each file bears the name of the lesson that teaches them.

A change to what a topic draws, or to its mistakes' values, changes which problem a seed gives.
Saved homework depends on that, so give such a change a new topic's name.
"""

from collections.abc import Collection

from ..puzzle import Topic
from . import (
    all_together,
    centering,
    covariance,
    eigenvectors,
    projection,
    questionnaires,
    reading_results,
    scaling,
    scikit_learn,
    sort_and_keep,
    svd_and_libraries,
    the_mathematics,
)

TOPICS: dict[str, Topic] = (
    centering.TOPICS
    | covariance.TOPICS
    | eigenvectors.TOPICS
    | sort_and_keep.TOPICS
    | projection.TOPICS
    | all_together.TOPICS
    | scaling.TOPICS
    | reading_results.TOPICS
    | svd_and_libraries.TOPICS
    | scikit_learn.TOPICS
    | questionnaires.TOPICS
    | the_mathematics.TOPICS
)
# Short titles, for choosing what to revise.
LESSONS = {
    "01": "Centring",
    "02": "Covariance",
    "03": "Eigenvectors",
    "04": "Sort and keep",
    "05": "Projection",
    "06": "All together",
    "07": "Scaling",
    "08": "Reading results",
    "11": "Libraries",
    "17": "scikit-learn",
    "18": "Questionnaires",
    "B": "Mathematics",
}


def topics_of(lessons: Collection[str]) -> list[str]:
    return [name for name, topic in TOPICS.items() if topic.lesson in lessons]


def topic_called(name: str) -> Topic:
    if not isinstance(name, str) or name not in TOPICS:
        raise ValueError(f"No topic is called {name!r}. The topics are {', '.join(TOPICS)}.")
    return TOPICS[name]
