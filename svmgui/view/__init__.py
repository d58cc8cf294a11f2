"""How a document is being looked at: the view settings and the colours."""
