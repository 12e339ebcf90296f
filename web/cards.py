"""What the home page says of each lesson. One that is not here shows its title and picture."""

from typing import NamedTuple

from pcalesson.locale import N_


class About(NamedTuple):
    """The minutes are estimates, and should add up to about the hours of lesson 00's routes."""

    line: str = ""
    minutes: int | None = None


ABOUT = {
    "00": About(
        N_("See what PCA does: it finds the most telling shadow of a cloud of points."), 20
    ),
    "01": About(N_("Step 1: subtract the means, so that the middle of the cloud is zero."), 20),
    "02": About(N_("Step 2: measure how features vary together."), 25),
    "03": About(N_("Step 3: find the direction in which the cloud is longest."), 40),
    "04": About(N_("Steps 4 and 5: rank the new axes, and decide how many to keep."), 25),
    "05": About(N_("Step 6: give each sample its new numbers, and see what is lost."), 25),
    "06": About(N_("Join the six steps, and check them against a published result."), 25),
    "07": About(N_("Kilograms or grams? See why units matter, and when to standardise."), 25),
    "08": About(N_("Read loadings and biplots, and judge how much to believe."), 40),
    "09": About(N_("Describe a picture with a few numbers, and reconstruct it."), 25),
    "10": About(N_("Five cases in which you should distrust the components."), 25),
    "11": About(N_("Reach the same PCA by the SVD, as scikit-learn and R can."), 25),
    "12": About(N_("Make the four decisions that a real spreadsheet needs."), 25),
    "13": About(N_("Go from a question about decathletes to a figure and a paragraph."), 40),
    "14": About(N_("Use the scores in a model that predicts, and test it fairly."), 40),
    "15": About(N_("Analyse a table with far more features than samples."), 40),
    "16": About(N_("Find records that may be wrong, and impute missing values."), 40),
    "17": About(N_("Do a whole analysis with Python's usual machine-learning library."), 40),
    "18": About(N_("Find what a set of tests measures, in the steps and words of SPSS."), 40),
    "19": About(N_("Build a ranking with PCA, and find out how far to trust it."), 25),
    "20": About(
        N_("Analyse the sleep of mammals with no steps to follow, and mark your report."), 40
    ),
    "A": About(N_("If vectors are new to you, read this beside lessons 02 and 03."), 25),
    "B": About(N_("The proofs that exams ask for, and a 3 × 3 case by hand."), 40),
    "C": About(N_("Pencil problems, with new numbers every time.")),
}
