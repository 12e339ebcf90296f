"""The tables of a report: for each, its heading, its caption and its numbers."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..locale import N_, Message, _
from ..require import Array
from .adequacy import Adequacy
from .components import Components, ratio
from .display import Column, Displayed, Heading, Listing, Page, Style, by_component, numbered

COMPONENT = N_("component", "heading")


@dataclass(frozen=True, eq=False, repr=False)
class Section(Displayed):
    """A table, with a heading as SPSS would give it and a caption that says what it holds.

    Both are English until they are shown.
    """

    heading: str
    caption: Message
    listing: Listing

    def page(self) -> Page:
        return [Heading(_(self.heading)), _(self.caption), self.listing]


def descriptives(pcs: Components) -> Section:
    n, d = pcs.analyzed.shape
    spreads = pcs.scale * _spreads(pcs)
    columns = [
        Column("mean", N_("mean", "heading"), pcs.mean, Style.MEASURED),
        Column("standard_deviation", N_("standard deviation", "heading"), spreads, Style.MEASURED),
        Column("n", N_("n", "heading"), np.full(d, float(n)), Style.COUNT),
    ]
    return Section(
        N_("Descriptive statistics"),
        N_("These are of the samples in use, after any logarithms and before any standardising."),
        _of_features(pcs, columns),
    )


ADEQUACY_HEADING = N_("KMO and Bartlett's test")


def adequacy(found: Adequacy) -> Section:
    columns = [
        Column("kmo", "KMO", np.array([found.kmo])),
        Column("chi_square", N_("chi-square", "heading"), np.array([found.chi_square])),
        Column("df", N_("df", "heading"), np.array([float(found.df)]), Style.COUNT),
        Column("p_value", N_("p (Sig.)", "heading"), np.array([found.p_value]), Style.P_VALUE),
    ]
    return Section(
        ADEQUACY_HEADING,
        N_(
            "KMO is the Kaiser-Meyer-Olkin measure of sampling adequacy, from 0 to 1. "
            "Bartlett's test of sphericity tests the claim that no two features are correlated."
        ),
        Listing(N_("features", "heading"), ["all"], columns, shown=lambda: [_("all", "features")]),
    )


def feature_kmo(found: Adequacy) -> Section:
    return Section(
        N_("KMO of each feature"),
        N_("These are the diagonal of SPSS's anti-image correlation matrix, and MSA in R's psych."),
        found.listing(),
    )


def communalities(pcs: Components) -> Section:
    variances = _spreads(pcs) ** 2
    proportions = pcs.communalities
    if pcs.standardized:
        caption = N_("Extraction is the proportion of a feature's variance in the kept components.")
        columns = [
            Column("initial", N_("initial", "heading"), variances.round()),
            Column("communality", N_("extraction", "heading"), proportions),
        ]
    else:
        caption = N_(
            "Raw initial is a feature's variance, and raw extraction is the part of it in the "
            "kept components. Rescaled extraction is that part as a proportion."
        )
        columns = [
            Column("initial", N_("raw initial", "heading"), variances, Style.MEASURED),
            Column(
                "raw_extraction",
                N_("raw extraction", "heading"),
                variances * proportions,
                Style.MEASURED,
            ),
            Column("communality", N_("rescaled extraction", "heading"), proportions),
        ]
    listing = _of_features(pcs, columns, sizes=proportions)
    return Section(N_("Communalities"), caption, listing)


def variance(pcs: Components) -> Section:
    values = pcs.eigenvalues
    columns = [
        Column("eigenvalue", N_("eigenvalue", "heading"), values, unit_style(pcs)),
        Column("share", N_("proportion", "heading"), pcs.explained_ratio, Style.PROPORTION),
        Column(
            "cumulative",
            N_("cumulative proportion", "heading"),
            pcs.explained_ratio.cumsum(),
            Style.PROPORTION,
        ),
        Column(
            "standard_deviation",
            N_("standard deviation", "heading"),
            np.sqrt(values),
            unit_style(pcs),
        ),
    ]
    return Section(
        N_("Total variance explained"),
        (
            t"Each eigenvalue is a component's variance, and those down to PC{pcs.k} are kept. "
            t"In R, summary(prcomp(...)) calls this the importance of components."
        ),
        Listing(COMPONENT, numbered("PC", len(values)), columns),
    )


def loadings(pcs: Components) -> Section:
    if pcs.standardized:
        caption = N_("Each loading is the correlation between a feature and a component's scores.")
    else:
        caption = N_(
            "Each loading is a feature's weight times the component's standard deviation, "
            "in the feature's own unit. SPSS calls these raw."
        )
    listing = by_feature(pcs, "PC", pcs.loadings, unit_style(pcs))
    return Section(N_("Component matrix (loadings)"), caption, listing)


def rescaled_loadings(pcs: Components) -> Section:
    return Section(
        N_("Rescaled component matrix"),
        N_("Each number is the correlation between a feature and a component's scores."),
        by_feature(pcs, "PC", ratio(pcs.loadings, _spreads(pcs)[:, None])),
    )


def directions(pcs: Components) -> Section:
    return Section(
        N_("Directions (eigenvectors)"),
        N_(
            "Each column is a unit vector of weights. In R, prcomp calls this table the rotation. "
            "Other software may flip all the signs of a column."
        ),
        by_feature(pcs, "PC", pcs.directions),
    )


def rotated_variance(pcs: Components, rotation: Array) -> Section:
    return Section(
        N_("Rotation sums of squared loadings"),
        N_("These end SPSS's table of total variance explained, and are SS loadings in R's psych."),
        variances_after(pcs, rotation),
    )


def variances_after(pcs: Components, rotation: Array) -> Listing:
    variances = pcs.eigenvalues[: pcs.k] @ rotation**2
    proportions = variances / pcs.eigenvalues.sum()
    columns = [
        Column("variance", N_("variance", "heading"), variances, unit_style(pcs)),
        Column("proportion", N_("proportion", "heading"), proportions, Style.PROPORTION),
        Column(
            "cumulative",
            N_("cumulative proportion", "heading"),
            proportions.cumsum(),
            Style.PROPORTION,
        ),
    ]
    return Listing(COMPONENT, numbered("RC", pcs.k), columns)


def rotated_loadings(pcs: Components, rotation: Array) -> Section:
    if pcs.standardized:
        caption = N_("Each loading is the correlation between a feature and a rotated component.")
    else:
        caption = N_("These are the loadings after the rotation, each in its feature's own unit.")
    listing = by_feature(pcs, "RC", pcs.loadings @ rotation, unit_style(pcs))
    return Section(N_("Rotated component matrix"), caption, listing)


def rescaled_rotated_loadings(pcs: Components, rotation: Array) -> Section:
    return Section(
        N_("Rescaled rotated component matrix"),
        N_("Each number is the correlation between a feature and a rotated component."),
        by_feature(pcs, "RC", ratio(pcs.loadings @ rotation, _spreads(pcs)[:, None])),
    )


def transformation(pcs: Components, rotation: Array) -> Section:
    return Section(
        N_("Component transformation matrix"),
        N_("The component matrix times this matrix is the rotated component matrix."),
        Listing(COMPONENT, numbered("PC", pcs.k), by_component("RC", rotation)),
    )


def score_coefficients(pcs: Components, rotation: Array | None) -> Section:
    if pcs.standardized:
        caption = N_(
            "The z-scores times this matrix give scores of variance 1, as SPSS saves them."
        )
    else:
        caption = N_("The centred table times this matrix gives scores of variance 1.")
    if rotation is None:
        listing = by_feature(pcs, "PC", pcs.score_coefficients, unit_style(pcs))
    else:
        listing = by_feature(pcs, "RC", pcs.score_coefficients @ rotation, unit_style(pcs))
    return Section(N_("Component score coefficient matrix"), caption, listing)


def supplementary(
    names: list[str], shown: Callable[[], list[str]], correlations: Array, rotation: Array | None
) -> Section:
    """Scores are uncorrelated, so correlations with them are rotated as loadings are."""
    columns = by_component("PC", correlations)
    if rotation is not None:
        columns += by_component("RC", correlations @ rotation)
    sizes = np.linalg.norm(correlations, axis=1)
    return Section(
        N_("Supplementary variables"),
        N_("These columns took no part. Each number is a correlation with a component's scores."),
        Listing(N_("column", "heading"), names, columns, sizes, shown=shown),
    )


def features(pcs: Components) -> Section:
    percents = pcs.contributions
    columns = _contributions(percents, pcs.cos2)
    return Section(
        N_("Contributions of the features"),
        N_(
            "A contribution is the percentage of a component that comes from one feature. "
            "A cos² is the proportion of the feature's variance that the component shows."
        ),
        _of_features(pcs, columns, percents.sum(axis=1), is_ranked=True),
    )


def samples(pcs: Components) -> Section:
    percents = pcs.sample_contributions
    columns = [
        Column("score_distance", N_("Mahalanobis distance", "heading"), pcs.score_distances),
        Column("residual", N_("residual", "heading"), pcs.residuals, unit_style(pcs)),
        *_contributions(percents, pcs.sample_cos2),
    ]
    return Section(
        N_("Contributions of the samples"),
        N_(
            "A contribution is the percentage of a component's variance that comes from one "
            "sample. A cos² is the proportion of the sample's squared distance from the mean that "
            "the component shows."
        ),
        _of_samples(pcs, columns, percents.sum(axis=1), is_ranked=True),
    )


def scores(pcs: Components, rotation: Array | None) -> Section:
    columns = by_component("PC", pcs.scores, unit_style(pcs))
    if rotation is not None:
        columns += by_component("RC", pcs.standard_scores @ rotation)
    return Section(
        N_("Scores"),
        N_("The variance of a PC's scores is its eigenvalue. Rotated scores have variance 1."),
        _of_samples(pcs, columns),
    )


def by_feature(pcs: Components, prefix: str, matrix: Array, style: Style = Style.PLAIN) -> Listing:
    columns = by_component(prefix, matrix, style)
    return _of_features(pcs, columns, sizes=np.linalg.norm(matrix, axis=1))


def unit_style(pcs: Components) -> Style:
    """The style of numbers that have units unless the features were standardised."""
    return Style.PLAIN if pcs.standardized else Style.MEASURED


def _of_features(
    pcs: Components, columns: list[Column], sizes: Array | None = None, is_ranked: bool = False
) -> Listing:
    corner = N_("feature", "heading")
    return Listing(corner, pcs.feature_names, columns, sizes, is_ranked, pcs.features.shown_names)


def _of_samples(
    pcs: Components, columns: list[Column], sizes: Array | None = None, is_ranked: bool = False
) -> Listing:
    corner = N_("sample", "heading")
    return Listing(corner, pcs.row_names, columns, sizes, is_ranked, pcs.rows.shown_names)


def _spreads(pcs: Components) -> Array:
    """Each feature's standard deviation, in the analysed units."""
    return np.sqrt(pcs.feature_variances)


def _contributions(percents: Array, cos2: Array) -> list[Column]:
    columns = []
    for matrix, key, heading in (percents, "contribution", "(%)"), (cos2, "cos2", "cos²"):
        for one in by_component("PC", matrix):
            columns.append(one._replace(key=f"{one.key}_{key}", heading=f"{one.key} {heading}"))
    return columns
