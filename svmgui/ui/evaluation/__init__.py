"""The Evaluate page, which takes the place of the lesson and follows the document."""
