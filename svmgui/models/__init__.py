"""The SVM of a document, the student's own classifier, and model selection."""
