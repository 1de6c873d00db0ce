"""NaiveBayes. Read classifier.py first, then one of the likelihoods."""

from nbutils.model.classifier import NaiveBayes

__all__ = ["NaiveBayes"]
