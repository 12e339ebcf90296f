"""The messages for mistakes that several exercises share."""

from ..locale import N_

ROW_MEANS = N_(
    "You averaged along each row, which mixes the features of one sample. "
    "Each feature needs its own mean, so average down each column."
)
ONE_MEAN = N_(
    "You used one mean for the whole table. Features have different typical sizes, "
    "so each column needs a mean of its own."
)
BY_N = N_(
    "You divided by n. Distances from the samples' own mean come out a little too small, "
    "and dividing by one fewer makes up for it."
)
NOT_DIVIDED = N_(
    "Those are sums. A variance or covariance is an average, so one division is missing."
)
STAR = N_(
    "You multiplied with *, which pairs entries one by one and adds nothing up. "
    "This step needs the matrix product: each row times each column, summed."
)
AS_ROWS = N_(
    "You treated the eigenvectors as rows. They are the columns: "
    "the vector that belongs to the first value runs down the first column."
)
ASCENDING = N_("The smallest eigenvalue comes first in your result. PCA wants the largest first.")
NO_MEAN = N_(
    "You did not add the mean back. The scores measure from the middle of the cloud, "
    "so your result is centred on the origin."
)
NOT_CENTERED = N_(
    "The data was not centred first. Scores measure from the mean, not from the origin."
)
