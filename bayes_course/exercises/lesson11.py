"""Lesson 11: beyond naive Bayes."""

from fractions import Fraction

import numpy as np

from nbutils.marking.kinds import Exercise, Question

# fmt: off
ITEMS = {
    "11.samples": Question(
        "Naive Bayes reads most digits correctly. If we ask it to write a 3, what will we get?",
        [
            ("speckled", "A speckled 3",
             "Each pixel tosses its own coin and ignores its neighbours, so nothing joins the ink "
             "into a stroke."),
            ("blurry", "A smooth, blurry 3",
             "That is the template, the average of all its samples. In any one sample, each pixel "
             "is either ink or blank."),
            ("copied", "A 3 from the training set",
             "It kept no images, only a chance of ink for each pixel."),
            ("clean", "A new 3 with a clean stroke",
             "In a stroke, neighbouring pixels agree. The naive assumption leaves out exactly "
             "that."),
        ],
        answer="speckled",
    ),
    "11.tilt": Question(
        "We keep the same 50 features, and only let each digit's oval tilt. What share of rung "
        "3's mistakes goes away?",
        [
            ("none", "None: components have no covariance",
             "They have none over all the digits together. Within one digit they do, as the 9s "
             "show."),
            ("tenth", "About a tenth",
             "One tilt would do little. But 50 features make 1,225 pairs, and each digit has its "
             "own covariance for every pair."),
            ("three-quarters", "About three quarters",
             "How the features move together says a great deal about which digit it is, and the "
             "naive model threw all of that away."),
            ("all", "All of them",
             "One oval is still a rough summary of all the ways to write a digit."),
        ],
        answer="three-quarters",
    ),
    "11.covariance": Exercise(
        3,
        why="It is positive, because the two features tend to be high together.",
        mistakes=[
            ("sum-not-mean", 12,
             "That is the sum of the products. Divide by the 4 images to get their mean."),
            ("not-centred", 15,
             "You multiplied the values themselves. Subtract each feature's mean first."),
            ("n-minus-one", 4,
             "You divided by 3, as np.cov does by default. We take the plain mean, over all 4."),
            ("variance-for-covariance", 5,
             "That is the variance of one feature. Multiply a gap in x by the gap in y."),
            ("not-multiplied", 0,
             "Gaps always average 0. Multiply each image's two gaps before you take the mean."),
            ("correlation-for-covariance", 0.6,
             "That is the correlation: the covariance divided by both standard deviations."),
        ],
    ),
    "11.styles": Exercise(
        Fraction(3, 4),
        why="Total probability gives the likelihood of a 7, and then it is the usual Bayes table.",
        mistakes=[
            ("reversed-conditional", Fraction(3, 25),
             "That is the likelihood of a 7. Now weigh it against the 1."),
            ("joint-not-posterior", Fraction(3, 50),
             "That is the joint. Divide it by the sum of both digits' joints."),
            ("shares-left-out", Fraction(45, 49),
             "You added the styles' likelihoods without their shares."),
            ("unweighted-average", Fraction(45, 53),
             "You averaged the styles equally. Their shares are 0.8 and 0.2."),
            ("style-left-out", Fraction(2, 3),
             "You used only the crossed style. A plain 7 could also look so."),
            ("shares-left-out", Fraction(10, 11),
             "You treated every 7 as crossed. Only 0.2 of them are."),
            ("wrong-event", Fraction(1, 4), "That is the posterior for the 1."),
        ],
    ),
    "11.bug": Exercise(
        lambda shares, log_likelihoods: np.logaddexp.reduce(np.log(shares) + log_likelihoods),
        why="An image comes from one style or another, so the styles' joints add.",
        cases=[
            (np.array([0.8, 0.2]), np.log([0.05, 0.4])),
            (np.array([0.5, 0.3, 0.2]), np.array([-41.0, -40.0, -55.0])),
            (np.array([0.6, 0.4]), np.array([-900.0, -901.0])),
        ],
        starter=lambda shares, log_likelihoods: (np.log(shares) + log_likelihoods).sum(),
        mistakes=[
            ("shares-left-out",
             lambda shares, log_likelihoods: np.logaddexp.reduce(log_likelihoods),
             "You left out the shares. A rare style should count for less."),
            ("style-left-out",
             lambda shares, log_likelihoods: (np.log(shares) + log_likelihoods).max(),
             "That keeps only the best style. It is often close, but every style adds its part."),
            ("logs-averaged", lambda shares, log_likelihoods: (shares * log_likelihoods).sum(),
             "That averages the logs. We need the log of the average."),
            ("underflow",
             lambda shares, log_likelihoods: np.log((shares * np.exp(log_likelihoods)).sum()),
             "The maths is right, but exp(-900) underflows to 0. logsumexp avoids that."),
        ],
    ),
}
