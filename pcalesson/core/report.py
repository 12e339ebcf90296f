"""What result.report() returns: a paragraph of methods, and tables as SPSS and R give them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from os import PathLike
from pathlib import Path

import numpy as np

from .. import require
from ..locale import _, english, language_tag, listed
from ..require import Array
from ..tables.spreadsheet import new_folder, write_csv
from . import listings
from .adequacy import Adequacy, NoAdequacy, assess
from .components import Components
from .display import Displayed, Heading, Listing, Page, Room, as_html
from .listings import Section
from .methods import methods_of
from .rows import Columns, Features, Rows

type Labels = Mapping[str, Sequence[object]]  # the columns that say what each row of a file is

NOT_DISPLAYED = "features", "samples", "scores"
KMO_TABLES = "adequacy", "feature_kmo"
FILES = {"supplementary": "kept_aside"}  # any other table's file has the table's own name
IN_A_FILE = Room(whole=500, rows=500, components=30)
DOCUMENT = """<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body {{ font: 15px/1.5 sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }}
strong {{ display: block; margin-top: 2em; }}
table {{ border-collapse: collapse; border-block: 2px solid; }}
thead {{ border-bottom: 1px solid; }}
th, td {{ padding: 0.15em 0.7em; text-align: right; }}
tbody th {{ font-weight: normal; }}
</style></head><body>{body}</body></html>
"""


class Report(Displayed):
    """A PCA as a reader of SPSS or R expects it. A table is worked out when it is wanted.

    methods: what was done, which prints as a paragraph.
    adequacy: KMO and Bartlett's test, or else the reason why they have no answer.
    """

    def __init__(
        self, components: Components, rotation: Array | None, supplementary: Columns | None
    ) -> None:
        self.methods = methods_of(components, is_rotated=rotation is not None)
        self._components = components
        self._makers = _makers(components, rotation, supplementary)

    @cached_property
    def adequacy(self) -> Adequacy | NoAdequacy:
        pcs = self._components
        return assess(pcs.analyzed, pcs.mean / pcs.scale, pcs.features)

    @property
    def names(self) -> list[str]:
        """Of all the tables that there are, in order."""
        first, *rest = self._makers
        return [first, *(KMO_TABLES if isinstance(self.adequacy, Adequacy) else ()), *rest]

    def table(self, name: str) -> Section:
        """One table, such as "communalities", to display by itself."""
        if name in KMO_TABLES:
            found = self.adequacy
            if isinstance(found, NoAdequacy):
                raise ValueError(str(found))
            return listings.adequacy(found) if name == "adequacy" else listings.feature_kmo(found)
        if name not in list(self._makers):
            choices = listed(map(repr, self.names))
            raise ValueError(_(t"This report has no table {name!r:.60}. Choose from {choices}."))
        return self._makers[name]()

    def page(self) -> Page:
        page: Page = [Heading(_("Methods")), str(self.methods)]
        for name in self.names:
            if name == "communalities" and isinstance(self.adequacy, NoAdequacy):
                page += [Heading(_(listings.ADEQUACY_HEADING)), str(self.adequacy)]
            if name not in NOT_DISPLAYED:
                page += self.table(name).page()
        return page

    def save(self, folder: str | PathLike[str]) -> Path:
        """Write report.html, and every table whole as a CSV file, in a new folder.

        If the folder exists, a number is added to its name. Returns the folder that was made.
        """
        if not isinstance(folder, str | PathLike) or not str(folder).strip():
            raise ValueError(_(t"Name a new folder, such as 'my_pca', and not {folder!r:.60}."))
        made = new_folder(Path(folder))
        self.write(made, {})
        return made

    def document(self) -> str:
        """The text of report.html."""
        body = as_html(self.page(), IN_A_FILE)
        title = _("Principal component analysis")
        return DOCUMENT.format(language=language_tag(), title=title, body=body)

    def write(self, folder: Path, labels: Mapping[str, Labels]) -> None:
        """Fill a folder. `labels` gives some tables other first columns than their rows' names."""
        (folder / "report.html").write_text(self.document(), encoding="utf-8", errors="replace")
        for name in self.names:
            file = folder / f"{FILES.get(name, name)}.csv"
            write_listing(file, self.table(name).listing, labels.get(name))


def _makers(
    pcs: Components, rotation: Array | None, supplementary: Columns | None
) -> dict[str, Callable[[], Section]]:
    """Which tables there are, but for KMO's, and how each is made."""
    makers = {
        "descriptives": partial(listings.descriptives, pcs),
        "communalities": partial(listings.communalities, pcs),
        "variance": partial(listings.variance, pcs),
        "loadings": partial(listings.loadings, pcs),
    }
    if not pcs.standardized:
        makers["rescaled_loadings"] = partial(listings.rescaled_loadings, pcs)
    makers["directions"] = partial(listings.directions, pcs)
    if rotation is not None:
        makers["rotated_variance"] = partial(listings.rotated_variance, pcs, rotation)
        makers["rotated_loadings"] = partial(listings.rotated_loadings, pcs, rotation)
        if not pcs.standardized:
            rescaled = partial(listings.rescaled_rotated_loadings, pcs, rotation)
            makers["rescaled_rotated_loadings"] = rescaled
        makers["rotation"] = partial(listings.transformation, pcs, rotation)
    makers["score_coefficients"] = partial(listings.score_coefficients, pcs, rotation)
    if supplementary is not None:
        found = _correlated(pcs, supplementary)
        makers["supplementary"] = partial(listings.supplementary, *found, rotation)
    makers["features"] = partial(listings.features, pcs)
    makers["samples"] = partial(listings.samples, pcs)
    makers["scores"] = partial(listings.scores, pcs, rotation)
    return dict(makers)


def _correlated(
    pcs: Components, columns: Columns
) -> tuple[list[str], Callable[[], list[str]], Array]:
    """The names, shown names and correlations of further columns, which may be given by name."""
    given = [columns] if isinstance(columns, str) else columns
    are_names = isinstance(given, list | tuple) and all(isinstance(one, str) for one in given)
    if are_names:
        columns = pcs.rows.table_for("supplementary", columns).select(given)
        if in_use := [name for name in columns.columns if name in pcs.feature_names]:
            raise ValueError(
                _(t"{in_use[0]!r} took part in the PCA, so it is no supplementary variable.")
            )
    elif hasattr(columns, "to_frame") and columns.name is not None:  # a named Series
        columns = columns.to_frame()
    correlations = pcs.correlations(columns)
    numbers = range(1, len(correlations) + 1)
    if names := require.column_names(columns):
        shown = Features(names, len(names), Rows(columns, len(columns))).shown_names
        return names, shown, correlations
    unnamed = [t"column {number}" for number in numbers]
    return list(map(english, unnamed)), lambda: list(map(_, unnamed)), correlations


def write_listing(file: Path, listing: Listing, labels: Labels | None) -> None:
    labels = labels or {listing.corner: listing.names}
    header = [*labels, *(column.key for column in listing.columns)]
    numbers = np.column_stack([column.values for column in listing.columns])
    write_csv(file, header, zip(*labels.values(), strict=True), numbers)
