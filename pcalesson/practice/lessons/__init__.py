"""The topics, in the course's order. Each file bears the name of the lesson that teaches them.

A change to what a topic draws, or to its mistakes' values, changes which problem a seed gives.
Saved homework depends on that, so give such a change a new topic's name.
"""

from collections.abc import Collection

from ...locale import N_, _, listed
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
    "01": N_("Centring", "a lesson"),
    "02": N_("Covariance", "a lesson"),
    "03": N_("Eigenvectors", "a lesson"),
    "04": N_("Sort and keep", "a lesson"),
    "05": N_("Projection", "a lesson"),
    "06": N_("All together", "a lesson"),
    "07": N_("Scaling", "a lesson"),
    "08": N_("Reading results", "a lesson"),
    "11": N_("Libraries", "a lesson"),
    "17": "scikit-learn",
    "18": N_("Questionnaires", "a lesson"),
    "B": N_("Mathematics", "a lesson"),
}


def topics_of(lessons: Collection[str]) -> list[str]:
    return [name for name, topic in TOPICS.items() if topic.lesson in lessons]


def topic_called(name: str) -> Topic:
    if not isinstance(name, str) or name not in TOPICS:
        topics = listed(TOPICS)
        raise ValueError(_(t"No topic is called {name!r}. The topics are {topics}."))
    return TOPICS[name]
