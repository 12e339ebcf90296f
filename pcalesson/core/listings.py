"""The tables of a report: for each, its heading, its caption and its numbers."""

from dataclasses import dataclass

import numpy as np

from ..require import Array
from .adequacy import Adequacy
from .components import Components, ratio
from .display import Column, Displayed, Heading, Listing, Page, Style, by_component, numbered


@dataclass(frozen=True, eq=False, repr=False)
class Section(Displayed):
    """A table, with a heading as SPSS would give it and a caption that says what it holds."""

    heading: str
    caption: str
    listing: Listing

    def page(self) -> Page:
        return [Heading(self.heading), self.caption, self.listing]


def descriptives(pcs: Components) -> Section:
    n, d = pcs.analyzed.shape
    spreads = pcs.scale * _spreads(pcs)
    columns = [
        Column("mean", "mean", pcs.mean, Style.MEASURED),
        Column("standard_deviation", "standard deviation", spreads, Style.MEASURED),
        Column("n", "n", np.full(d, float(n)), Style.COUNT),
    ]
    return Section(
        "Descriptive statistics",
        "These are of the samples in use, after any logarithms and before any standardising.",
        Listing("feature", pcs.feature_names, columns),
    )


ADEQUACY_HEADING = "KMO and Bartlett's test"


def adequacy(found: Adequacy) -> Section:
    columns = [
        Column("kmo", "KMO", np.array([found.kmo])),
        Column("chi_square", "chi-square", np.array([found.chi_square])),
        Column("df", "df", np.array([float(found.df)]), Style.COUNT),
        Column("p_value", "p (Sig.)", np.array([found.p_value]), Style.P_VALUE),
    ]
    return Section(
        ADEQUACY_HEADING,
        "KMO is the Kaiser-Meyer-Olkin measure of sampling adequacy, from 0 to 1. "
        "Bartlett's test of sphericity tests the claim that no two features are correlated.",
        Listing("features", ["all"], columns),
    )


def feature_kmo(found: Adequacy) -> Section:
    return Section(
        "KMO of each feature",
        "These are the diagonal of SPSS's anti-image correlation matrix, and MSA in R's psych.",
        found.listing(),
    )


def communalities(pcs: Components) -> Section:
    variances = _spreads(pcs) ** 2
    proportions = pcs.communalities
    if pcs.standardized:
        caption = "Extraction is the proportion of a feature's variance in the kept components."
        columns = [
            Column("initial", "initial", variances.round()),
            Column("communality", "extraction", proportions),
        ]
    else:
        caption = (
            "Raw initial is a feature's variance, and raw extraction is the part of it in the "
            "kept components. Rescaled extraction is that part as a proportion."
        )
        columns = [
            Column("initial", "raw initial", variances, Style.MEASURED),
            Column("raw_extraction", "raw extraction", variances * proportions, Style.MEASURED),
            Column("communality", "rescaled extraction", proportions),
        ]
    listing = Listing("feature", pcs.feature_names, columns, sizes=proportions)
    return Section("Communalities", caption, listing)


def variance(pcs: Components) -> Section:
    values = pcs.eigenvalues
    columns = [
        Column("eigenvalue", "eigenvalue", values, unit_style(pcs)),
        Column("share", "proportion", pcs.explained_ratio, Style.PROPORTION),
        Column(
            "cumulative", "cumulative proportion", pcs.explained_ratio.cumsum(), Style.PROPORTION
        ),
        Column("standard_deviation", "standard deviation", np.sqrt(values), unit_style(pcs)),
    ]
    return Section(
        "Total variance explained",
        f"Each eigenvalue is a component's variance, and those down to PC{pcs.k} are kept. "
        "In R, summary(prcomp(...)) calls this the importance of components.",
        Listing("component", numbered("PC", len(values)), columns),
    )


def loadings(pcs: Components) -> Section:
    if pcs.standardized:
        caption = "Each loading is the correlation between a feature and a component's scores."
    else:
        caption = (
            "Each loading is a feature's weight times the component's standard deviation, "
            "in the feature's own unit. SPSS calls these raw."
        )
    listing = by_feature(pcs, "PC", pcs.loadings, unit_style(pcs))
    return Section("Component matrix (loadings)", caption, listing)


def rescaled_loadings(pcs: Components) -> Section:
    return Section(
        "Rescaled component matrix",
        "Each number is the correlation between a feature and a component's scores.",
        by_feature(pcs, "PC", ratio(pcs.loadings, _spreads(pcs)[:, None])),
    )


def directions(pcs: Components) -> Section:
    return Section(
        "Directions (eigenvectors)",
        "Each column is a unit vector of weights. In R, prcomp calls this table the rotation. "
        "Other software may flip all the signs of a column.",
        by_feature(pcs, "PC", pcs.directions),
    )


def rotated_variance(pcs: Components, rotation: Array) -> Section:
    return Section(
        "Rotation sums of squared loadings",
        "These end SPSS's table of total variance explained, and are SS loadings in R's psych.",
        variances_after(pcs, rotation),
    )


def variances_after(pcs: Components, rotation: Array) -> Listing:
    variances = pcs.eigenvalues[: pcs.k] @ rotation**2
    proportions = variances / pcs.eigenvalues.sum()
    columns = [
        Column("variance", "variance", variances, unit_style(pcs)),
        Column("proportion", "proportion", proportions, Style.PROPORTION),
        Column("cumulative", "cumulative proportion", proportions.cumsum(), Style.PROPORTION),
    ]
    return Listing("component", numbered("RC", pcs.k), columns)


def rotated_loadings(pcs: Components, rotation: Array) -> Section:
    if pcs.standardized:
        caption = "Each loading is the correlation between a feature and a rotated component."
    else:
        caption = "These are the loadings after the rotation, each in its feature's own unit."
    listing = by_feature(pcs, "RC", pcs.loadings @ rotation, unit_style(pcs))
    return Section("Rotated component matrix", caption, listing)


def rescaled_rotated_loadings(pcs: Components, rotation: Array) -> Section:
    return Section(
        "Rescaled rotated component matrix",
        "Each number is the correlation between a feature and a rotated component.",
        by_feature(pcs, "RC", ratio(pcs.loadings @ rotation, _spreads(pcs)[:, None])),
    )


def transformation(pcs: Components, rotation: Array) -> Section:
    return Section(
        "Component transformation matrix",
        "The component matrix times this matrix is the rotated component matrix.",
        Listing("component", numbered("PC", pcs.k), by_component("RC", rotation)),
    )


def score_coefficients(pcs: Components, rotation: Array | None) -> Section:
    if pcs.standardized:
        caption = "The z-scores times this matrix give scores of variance 1, as SPSS saves them."
    else:
        caption = "The centred table times this matrix gives scores of variance 1."
    if rotation is None:
        listing = by_feature(pcs, "PC", pcs.score_coefficients, unit_style(pcs))
    else:
        listing = by_feature(pcs, "RC", pcs.score_coefficients @ rotation, unit_style(pcs))
    return Section("Component score coefficient matrix", caption, listing)


def supplementary(names: list[str], correlations: Array, rotation: Array | None) -> Section:
    """Scores are uncorrelated, so correlations with them are rotated as loadings are."""
    columns = by_component("PC", correlations)
    if rotation is not None:
        columns += by_component("RC", correlations @ rotation)
    return Section(
        "Supplementary variables",
        "These columns took no part. Each number is a correlation with a component's scores.",
        Listing("column", names, columns, sizes=np.linalg.norm(correlations, axis=1)),
    )


def features(pcs: Components) -> Section:
    percents = pcs.contributions
    columns = _contributions(percents, pcs.cos2)
    return Section(
        "Contributions of the features",
        "A contribution is the percentage of a component that comes from one feature. "
        "A cos² is the proportion of the feature's variance that the component shows.",
        Listing("feature", pcs.feature_names, columns, percents.sum(axis=1), is_ranked=True),
    )


def samples(pcs: Components) -> Section:
    percents = pcs.sample_contributions
    columns = [
        Column("score_distance", "Mahalanobis distance", pcs.score_distances),
        Column("residual", "residual", pcs.residuals, unit_style(pcs)),
        *_contributions(percents, pcs.sample_cos2),
    ]
    return Section(
        "Contributions of the samples",
        "A contribution is the percentage of a component's variance that comes from one sample. "
        "A cos² is the proportion of the sample's squared distance from the mean that the "
        "component shows.",
        Listing("sample", pcs.row_names, columns, percents.sum(axis=1), is_ranked=True),
    )


def scores(pcs: Components, rotation: Array | None) -> Section:
    columns = by_component("PC", pcs.scores, unit_style(pcs))
    if rotation is not None:
        columns += by_component("RC", pcs.standard_scores @ rotation)
    return Section(
        "Scores",
        "The variance of a PC's scores is its eigenvalue. Rotated scores have variance 1.",
        Listing("sample", pcs.row_names, columns),
    )


def by_feature(pcs: Components, prefix: str, matrix: Array, style: Style = Style.PLAIN) -> Listing:
    columns = by_component(prefix, matrix, style)
    return Listing("feature", pcs.feature_names, columns, sizes=np.linalg.norm(matrix, axis=1))


def unit_style(pcs: Components) -> Style:
    """The style of numbers that have units unless the features were standardised."""
    return Style.PLAIN if pcs.standardized else Style.MEASURED


def _spreads(pcs: Components) -> Array:
    """Each feature's standard deviation, in the analysed units."""
    return np.sqrt(pcs.feature_variances)


def _contributions(percents: Array, cos2: Array) -> list[Column]:
    columns = []
    for matrix, key, heading in (percents, "contribution", "(%)"), (cos2, "cos2", "cos²"):
        for one in by_component("PC", matrix):
            columns.append(one._replace(key=f"{one.key}_{key}", heading=f"{one.key} {heading}"))
    return columns
